/** An entry of the command's build: what each thread of the lab runs. */
export { doJob as default } from './core/jobs.ts';
