import { join } from 'node:path';
import { LISTENERS } from '#core/app/wiring.ts';
import { recordAudit } from '#core/platform/audit/record.ts';
import { openMigrated } from '#core/platform/database/migrate.ts';
import { write } from '#core/platform/database/write.ts';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { attachListeners } from '#core/platform/hooks.ts';
import { changeCatalogFields } from '#core/registry/catalog/fields.ts';
import { storeManifests } from '#core/registry/files/store.ts';
import { setPublished } from '#core/registry/skills/publishing.ts';
import { trashSkill } from '#core/registry/skills/trash.ts';
import { addVersion } from '#core/registry/skills/versions.ts';
import { projectFolder } from '#tests/helpers/folders.js';
import { skillMd } from '#tests/helpers/skills.js';
import { writerFrom } from './content.js';

const VERSIONS = 5;
const BATCH = 250;
const actor = { kind: 'account', id: 'benchmark', name: 'Benchmark', address: null };

/** Fills a new data folder through the product's own functions, which is quicker than over HTTP. */
export async function fillLibrary(folder, count, auditEntries = 0) {
  const db = openMigrated(join(folder, 'skilldesk.db'), join(projectFolder, 'migrations'));
  attachListeners(db, LISTENERS);
  const writer = writerFrom('library');
  const tags = Array.from({ length: 40 }, (_, index) => `tag-${index}`);

  for (let start = 0; start < count; start += BATCH) {
    const skills = Array.from({ length: BATCH }, (_, index) => makeSkill(writer, start + index));
    await storeManifests(
      db,
      skills.flatMap(({ versions }) => versions),
      Date.now(),
    );
    await write(db, () => {
      for (const skill of skills) {
        const id = addVersions(db, skill);
        const chosen = [...new Set([writer.pick(tags), writer.pick(tags)])].sort();
        changeCatalogFields(db, actor, id, { tags: chosen }, Date.now());
        if (writer.random() < 0.8) setPublished(db, actor, id, writer.pick([5, 4]), Date.now());
        for (let entry = 0; entry < auditEntries / count; entry++) {
          recordAudit(
            db,
            actor,
            Date.now(),
            'skill.save',
            { id, name: skill.name },
            { version: entry, note: writer.words(5) },
          );
        }
        if (writer.random() < 0.01) trashSkill(db, actor, id, Date.now());
      }
    });
  }
  db.$client.close();
}

/** Instructions of 2 to 14 KB, 5 KB on average. One skill in ten is in Chinese. */
function makeSkill({ random, word, words, markdown, chinese }, number) {
  const name = `${word()}-${word()}-${number}`;
  const bytes = 2000 + 12_000 * random() ** 3;
  const isChinese = number % 10 === 0;
  const description = isChinese ? chinese(60) : `Use when ${words(40)}.`;
  const body = isChinese
    ? chinese(bytes / 3)
    : markdown(bytes) + (number % 50 === 1 ? 'C++\n' : '');
  const versions = Array.from({ length: VERSIONS }, (_, index) => {
    const text = skillMd(name, { description, version: index + 1, body });
    return [describeFile('SKILL.md', Buffer.from(text), false)];
  });
  return { name, description, versions };
}

function addVersions(db, { name, description, versions }) {
  let destination = { name };
  for (const files of versions) {
    const content = {
      manifest: digestOf(files),
      description,
      origin: { kind: 'edit' },
      author: actor,
    };
    const { id, version } = addVersion(db, destination, content, Date.now());
    destination = { skillId: id, expectedVersion: version };
  }
  return destination.skillId;
}
