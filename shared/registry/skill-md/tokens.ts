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

/** The scripts that take about a token for each character. */
const CJK = /[\u2e80-\uffff]+/g;

/** A rule of thumb: four characters a token, but one for each Chinese, Japanese or Korean one. */
export function estimateTokens(text: string): number {
  let quarters = text.length;
  for (const [run] of text.matchAll(CJK)) quarters += 3 * run.length;
  return Math.ceil(quarters / 4);
}

/** Estimates what a skill costs an agent in every conversation. */
export function alwaysLoadedCost({ name, description }: { name: string; description: string }) {
  return estimateTokens(`${name}: ${description}`);
}
