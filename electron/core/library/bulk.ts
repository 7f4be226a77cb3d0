import type { BulkChange } from '#shared/library/schemas.ts';
import type { Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { write } from '../database/write.ts';
import { setPublished } from '../skills/publishing.ts';
import { requireSkill } from '../skills/queries.ts';
import { tagsOf } from '../skills/tags.ts';
import { requireStandingVersion } from '../skills/withdrawn.ts';
import { changeCatalogFields } from './catalog.ts';
import { purgeSkill, trashSkill, untrashSkill } from './trash.ts';

interface Request {
  change: BulkChange;
  actor: Acting;
  now: number;
}

/** A worker's task. Resolves to the number of skills that changed. */
export function changeInBulk(db: Database, request: Request): Promise<number> {
  const ids = [...new Set(request.change.ids)];
  return write(db, () => ids.filter((id) => changeOne(db, id, request)).length);
}

function changeOne(db: Database, id: string, { change, actor, now }: Request): boolean {
  switch (change.action) {
    case 'tag': {
      const tags = new Set([...tagsOf(db, requireSkill(db, id)), ...change.add]);
      const kept = [...tags].filter((tag) => !change.remove.includes(tag));
      return changeCatalogFields(db, actor, id, { tags: kept.sort() }, now);
    }
    case 'publish': {
      const { version } = requireStandingVersion(db, requireSkill(db, id));
      return setPublished(db, actor, id, version, now);
    }
    case 'unpublish':
      return setPublished(db, actor, id, null, now);
    case 'trash':
      return trashSkill(db, actor, id, now);
    case 'untrash':
      return untrashSkill(db, actor, id, now);
    case 'purge':
      return purgeSkill(db, actor, id, now);
  }
}
