/** All that a test can reach in a tab of `openBrowser`. */
export { loadRuleSet } from '../../engine/rule-set.ts';
export { notices } from '../../kit/notices.ts';
export * from '../../kit/storage/database.ts';
export * from '../data/bests.ts';
export * from '../data/catch-up.ts';
export * from '../data/choices.ts';
export * from '../data/export-file.ts';
export * from '../data/history.ts';
export * from '../data/identity.ts';
export * from '../data/import.ts';
export * from '../data/profile.ts';
export * from '../data/progress.ts';
export * from '../data/saves.ts';
export * from '../data/settings.ts';
export * from '../data/tails.ts';
export * from '../online/outbox.ts';
export { KeptRuns } from '../play/kept-runs.ts';
export { Machine } from '../play/machine.ts';
