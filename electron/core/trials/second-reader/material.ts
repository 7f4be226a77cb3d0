import { diffArrays } from 'diff';
import { eq } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { items } from '#core/registry/submissions/tables.ts';
import {
  compareManifests,
  extensionOf,
  type FileChange,
  type SkillFile,
} from '#shared/platform/files/manifest.ts';
import { isAnyMainFile } from '#shared/registry/kinds/kind.ts';
import type { Unread } from '#shared/trials/second-reader/schemas.ts';
import { linesOf, PartPacker, spanOf, type Line } from './parts.ts';
import type { ReadingRow } from './tables.ts';

const CONTEXT_LINES = 5;
/** A file with more edits than this is shown as removed and added whole. */
const MAX_EDITED_LINES = 2000;
const SCRIPT_EXTENSIONS = /^(?:py|sh|bash|zsh|[cm]?[jt]s|psm?1|rb|pl|php|bat|cmd)$/;

/**
 * Divides a digest's text, or how it differs from `base`, into parts for a model. It runs in a
 * worker, and always gives the same parts for the same digests.
 */
export function divideForReading(
  db: Database,
  { digest, base }: Pick<ReadingRow, 'digest' | 'base'>,
) {
  const changes = compareManifests(readManifest(db, base), readManifest(db, digest))
    .filter(({ change }) => change !== 'unchanged')
    .sort((a, b) => rankOf(a) - rankOf(b));
  const textOf = (file: SkillFile | null) =>
    file && !file.binary ? linesOf(readBlob(db, file.sha256).toString()) : [];

  const packer = new PartPacker();
  const skipped: Unread[] = [];
  for (const { path, before, after } of changes) {
    if ((after ?? before)?.binary) {
      skipped.push({ path, reason: 'binary' });
      continue;
    }
    const [old, next] = packer.isFull ? [] : [before, after].map(textOf);
    if (!old || !next) {
      skipped.push({ path, reason: 'limit' });
      continue;
    }
    const lines = base
      ? changedLines(old, next)
      : next.map((text, index) => ({ number: index + 1, text }));
    if (lines.some(({ text }) => text.trim())) {
      const sha256 = { before: before?.sha256, after: after?.sha256 };
      const left = packer.add({ path, sha256, lines });
      if (left.length > 0) skipped.push({ ...spanOf({ path, lines: left }), reason: 'limit' });
    } else if (base) {
      skipped.push({ path, reason: 'no-lines' });
    }
  }
  const { description = '' } =
    db
      .select({ description: items.description })
      .from(items)
      .where(eq(items.manifest, digest))
      .get() ?? {};
  return { description, parts: packer.parts, skipped };
}

/** The usual places of a plugin's instructions, hooks and servers. */
const PLUGIN_PART =
  /^(?:skills\/[^/]+\/SKILL\.md$|(?:commands|agents|rules|hooks)\/|\.?mcp\.json$)/;

/** What an agent follows or runs comes first, so that the limit falls on data. */
function rankOf({ path, after }: FileChange): number {
  if (isAnyMainFile(path) || PLUGIN_PART.test(path)) return 0;
  if (!after) return 4;
  if (after.executable || after.shebang || SCRIPT_EXTENSIONS.test(extensionOf(path))) return 1;
  return extensionOf(path) === 'md' ? 2 : 3;
}

/** Returns the lines that were removed or added, each with a few around it. */
function changedLines(before: string[], after: string[]): Line[] {
  const runs = diffArrays(before, after, { maxEditLength: MAX_EDITED_LINES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  let [oldNumber, newNumber] = [0, 0];
  return runs.flatMap(({ value, added, removed }, position): Line[] => {
    if (removed) return value.map((text) => ({ number: ++oldNumber, text, change: 'removed' }));
    if (added) return value.map((text) => ({ number: ++newNumber, text, change: 'added' }));
    oldNumber += value.length;
    const isNearChange = (index: number) =>
      (position > 0 && index < CONTEXT_LINES) ||
      (position < runs.length - 1 && index >= value.length - CONTEXT_LINES);
    return value
      .map((text) => ({ number: ++newNumber, text }))
      .filter((_, index) => isNearChange(index));
  });
}
