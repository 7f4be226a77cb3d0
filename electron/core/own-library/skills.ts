import type { z } from 'zod';
import { failure } from '#shared/errors/app-error.ts';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { ENTRY_LIMITS } from '#shared/limits.ts';
import type { skillSchemas } from '#shared/own-library/schemas.ts';
import { bodyOf } from '#shared/skill-md/frontmatter.ts';
import { findPublished } from '../catalog/published.ts';
import type { Database } from '../database/connection.ts';
import { readFile, readManifest } from '../files/read.ts';
import { itemOperations } from './items.ts';
import type { Kind, Source } from './kind.ts';
import { describeProposal } from './proposal-view.ts';
import { ownSkills } from './tables.ts';

const kind: Kind<typeof ownSkills> = {
  table: ownSkills,
  idPrefix: 'usk',
  topics: ['own-library'],
  body: 'instructions',
  findSource,
  fieldsOf: ({ description, icon, instructions }) => ({ description, icon, instructions }),
  columnsFor: (_context, fields) => fields,
};

export const ownSkillOperations = itemOperations(kind, {
  create: (_context, fields: z.infer<typeof skillSchemas.created>) => fields,
  change: (_context, _actor, _row, changes: z.infer<typeof skillSchemas.changes>) => changes,
  describe: (db, { icon, instructions, proposedItemId }) => ({
    icon,
    instructions,
    proposal: proposedItemId ? describeProposal(db, proposedItemId) : null,
  }),
});

function findSource(db: Database, id: string): Source | undefined {
  const skill = findPublished(db, id);
  if (!skill) return undefined;
  const { name, description, icon, manifest } = skill;
  const instructions = bodyOf(readFile(db, manifest, SKILL_FILE).toString());
  const { textLength: limit, triggerLength: triggerLimit } = ENTRY_LIMITS;
  return {
    id,
    name,
    fields: { description, icon, instructions },
    leftBehind: () =>
      readManifest(db, manifest).flatMap(({ path }) => (path === SKILL_FILE ? [] : path)),
    assertCopyable() {
      if (instructions.length > limit || description.length > triggerLimit) {
        throw failure('copy_too_large', { name, limit, triggerLimit });
      }
    },
  };
}
