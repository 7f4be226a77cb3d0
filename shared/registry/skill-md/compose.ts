import { stringify } from 'yaml';

export function withFrontmatter(fields: object, body: string): string {
  return `---\n${stringify(fields, { lineWidth: 0 })}---\n${body}`;
}

/** Writes the SKILL.md of a private skill. */
export function composeSkillMd(skill: { name: string; description: string; instructions: string }) {
  const { name, description, instructions } = skill;
  return withFrontmatter({ name, description }, instructions);
}
