import type { z } from 'zod';
import type { Database } from '#core/platform/database/connection.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { findPublished } from '#core/registry/catalog/published.ts';
import { failure } from '#shared/personal/errors.ts';
import { skillSchemas } from '#shared/personal/own-items/schemas.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import { itemOperations } from './items.ts';
import type { Kind, Origin } from './kind.ts';
import { describeProposal } from './proposal-view.ts';
import { recallOf } from './recalled.ts';
import { ancestryOf, instructionsOf, updateBaseOf } from './skill-base.ts';
import { ownSkills, type OwnSkillRow } from './tables.ts';

const kind: Kind<typeof ownSkills> = {
  table: ownSkills,
  idPrefix: 'usk',
  text: { body: 'instructions', schema: skillSchemas.changes },
  findSource,
  findOrigin,
  fieldsOf: ({ description, icon, instructions }) => ({ description, icon, instructions }),
  columnsFor: (_context, fields) => fields,
};

export const ownSkillOperations = itemOperations(kind, {
  create: (_context, fields: z.infer<typeof skillSchemas.created>) => fields,
  change({ db }, _actor, row, { keepRecalled, ...changes }: z.infer<typeof skillSchemas.changes>) {
    if (keepRecalled === undefined) return changes;
    return { ...changes, keptRecall: keepRecalled ? (recallOf(db, row)?.key ?? null) : null };
  },
  describe: (db, row) => ({
    icon: row.icon,
    instructions: row.instructions,
    proposal: row.proposedItemId ? describeProposal(db, row.proposedItemId) : null,
    recall: recallOf(db, row),
  }),
});

function findSource(db: Database, id: string) {
  const skill = findPublished(db, id);
  // A member's own skill is instructions alone, which a plugin is not.
  if (skill?.kind !== 'skill') return undefined;
  const { name, description, icon, version, manifest } = skill;
  const instructions = instructionsOf(db, manifest);
  const { textLength: limit, triggerLength: triggerLimit } = ENTRY_LIMITS;
  return {
    id,
    name,
    fields: { description, icon, instructions },
    columns: { sourceVersion: version, sourceDigest: manifest },
    leftBehind: () =>
      readManifest(db, manifest).flatMap(({ path }) => (path === SKILL_FILE ? [] : path)),
    assertCopyable() {
      if (instructions.length > limit || description.length > triggerLimit) {
        throw failure('copy_too_large', { name, limit, triggerLimit });
      }
    },
  };
}

function findOrigin(db: Database, row: OwnSkillRow): Origin | undefined {
  const ancestry = ancestryOf(db, row);
  const source = ancestry.sourceId ? findSource(db, ancestry.sourceId) : undefined;
  const base = source && updateBaseOf(db, ancestry, source.columns.sourceVersion);
  if (!source || !base) return undefined;

  // An update leaves behind the proposals that it has caught up with, or has undone.
  const reached = Math.max(base.version, source.columns.sourceVersion);
  const passed = ancestry.approved.filter(({ version }) => version <= reached);
  const proposals = row.proposals?.filter((one) => !passed.some((it) => it.itemId === one.itemId));
  return { base: base.fields, source: { ...source, columns: { ...source.columns, proposals } } };
}
