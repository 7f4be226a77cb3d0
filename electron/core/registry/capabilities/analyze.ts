export { describeCode } from './describe-code.ts';
export type { FileFacts } from './effects.ts';
export { languageOf } from './languages.ts';
export { readFacts } from './read-facts.ts';
