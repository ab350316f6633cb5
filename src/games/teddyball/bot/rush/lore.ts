/** All that the bot knows of Rush. */
export { answerChoice } from './choices.ts';
export * from './shots.ts';
