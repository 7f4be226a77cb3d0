export { describeSkill, type DescribedFile, type SkillDescription } from './describe-skill.ts';
export type { FileFacts } from './effects.ts';
export { languageOf } from './languages.ts';
export { readFacts } from './read-facts.ts';
