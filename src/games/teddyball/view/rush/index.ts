export { FAMILY_LOOKS } from './families.ts';
