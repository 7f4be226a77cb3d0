export { describeSkill } from './describe-skill.ts';
export type { FileFacts } from './effects.ts';
export { languageOf } from './languages.ts';
export { readFacts } from './read-facts.ts';
