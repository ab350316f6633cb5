import type { Workshop } from '../../../kit/workshop.ts';
import { MY_LEVELS_ADDRESS } from './front-page.ts';

export const workshop: Workshop = {
  address: MY_LEVELS_ADDRESS,
  pages: { level: 'Shared level', levels: 'My levels' },
  open: async (page, arcade) => (await import('./open.tsx')).openWorkshop(page, arcade),
  openFiles: async (files) => (await import('./files.ts')).openFiles(...files),
  noteClear: async (text) => (await import('./my-levels.ts')).noteClear(text),
  loadData: async () => (await import('./my-levels.ts')).MY_LEVELS_DATA,
};
