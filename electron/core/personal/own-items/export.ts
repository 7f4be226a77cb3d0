import { eq } from 'drizzle-orm';
import { readOwner } from '#core/identity/accounts/queries.ts';
import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { skills } from '#core/registry/skills/tables.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { composeSkillMd } from '#shared/registry/skill-md/compose.ts';
import { exportAsPrompts } from '../prompts/export.ts';
import { recallOf } from './recalled.ts';
import { listOwn } from './scope.ts';
import { ancestryOf, madeFrom } from './skill-base.ts';
import { ownPrompts, ownSkills, type OwnSkillRow } from './tables.ts';

/** What an export says of where a private skill came from, or undefined if the skill is no copy. */
function describeCopy(db: Database, row: OwnSkillRow) {
  const ancestry = ancestryOf(db, row);
  const [base, recall] = [madeFrom(ancestry), recallOf(db, row)];
  if (!base && !recall) return undefined;
  const isSource = eq(skills.id, ancestry.sourceId ?? '');
  return {
    source: db.select().from(skills).where(isSource).get()?.name ?? recall?.name ?? null,
    version: base?.version ?? null,
    digest: base?.manifest ?? null,
    recall: recall && { version: recall.version, reason: recall.reason, isKept: recall.isKept },
  };
}

/** Exports the owner's own skills and prompts. No export holds another account's. */
export function exportOwnItems(db: Database, output: ExportOutput): void {
  exportAsPrompts(output, 'my-library/prompts', () => listOwn(db, ownPrompts, readOwner(db).id));
  const own =
    output.attempt('my-library/skills', () => listOwn(db, ownSkills, readOwner(db).id)) ?? [];
  for (const skill of own) {
    const folder = output.claim('my-library/skills', skill.name);
    output.file(`${folder}/${SKILL_FILE}`, composeSkillMd(skill));
    const copy = output.attempt(`${folder}.json`, () => describeCopy(db, skill));
    if (copy) output.file(`${folder}.json`, `${JSON.stringify(copy, null, 2)}\n`);
  }
  output.counts.skills += own.length;
}
