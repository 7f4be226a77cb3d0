import { z } from 'zod';

export const tokenCostSchema = z
  .object({
    always: z
      .int()
      .describe('The name and description, which an agent holds in every conversation'),
    onUse: z.int().describe('SKILL.md, which it reads when the skill triggers'),
    onDemand: z.int().describe('All other text files, which it reads only as needed'),
  })
  .describe('A rough estimate: models count differently');

export type TokenCost = z.infer<typeof tokenCostSchema>;

/** Where the scripts that take about a token for each character begin. */
const FIRST_CJK = 0x2e80;

/** A rule of thumb: four characters a token, but one for each Chinese, Japanese or Korean one. */
export function estimateTokens(text: string): number {
  let quarters = 0;
  for (let index = 0; index < text.length; index++) {
    quarters += text.charCodeAt(index) >= FIRST_CJK ? 4 : 1;
  }
  return Math.ceil(quarters / 4);
}

/** Estimates what a skill costs an agent in every conversation. */
export function alwaysLoadedCost({ name, description }: { name: string; description: string }) {
  return estimateTokens(`${name}: ${description}`);
}
