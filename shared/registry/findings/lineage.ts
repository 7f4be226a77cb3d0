import { z } from 'zod';
import { finding, type Finding } from './finding.ts';

const changedLineSchema = z.object({
  fate: z.enum(['lost', 'returned']),
  path: z.string(),
  text: z.string(),
});

const regressionSchema = z.object({
  reason: z.enum(['undoes', 'revives', 'earlier', 'unrelated']),
  version: z
    .int()
    .describe('The version that is undone, brought back, returned to, or replaced, by `reason`'),
  author: z.string().describe('Whose work that is: who pushed or wrote it'),
  lost: z.int().describe('How many lines would disappear'),
  returned: z.int().describe('How many removed or withdrawn lines would come back'),
  fileCount: z.int(),
  paths: z.array(z.string()).describe('The first few files'),
  lines: z.array(changedLineSchema).describe('The first few lines'),
});

export const lineageSchema = z
  .object({
    baseVersion: z.int().nullable().describe('The version that the item was made from, if any'),
    firstPush: z.boolean().describe('No version of the target came from this submitter'),
    setbacks: z.array(regressionSchema).describe('One for each `lineage` finding'),
    recalledNamesake: z
      .string()
      .optional()
      .describe(
        'Why a skill of this name was recalled, if it was deleted for good and cannot be compared with',
      ),
  })
  .describe('How an item stands to its target’s history');

export type ChangedLine = z.infer<typeof changedLineSchema>;
/** Something that an approval would undo, bring back or replace. */
export type Regression = z.infer<typeof regressionSchema>;
export type Lineage = z.infer<typeof lineageSchema>;

export function findingOfRegression({
  reason,
  version,
  author,
  paths,
  fileCount,
}: Regression): Finding {
  const listed = paths.join(', ') + (fileCount > paths.length ? ', …' : '');
  const values = { version, author, paths: listed };
  return finding(`lineage.${reason}`, {}, values);
}
