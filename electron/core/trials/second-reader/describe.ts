import type { Database } from '#core/platform/database/connection.ts';
import type { ItemRow } from '#core/registry/submissions/tables.ts';
import type { ItemReading, Reading, Unread } from '#shared/trials/second-reader/schemas.ts';
import { placeOf } from './claims.ts';
import { hasReadEveryPart, isRunning, isWhole, readingsOf } from './queries.ts';
import { baseOf } from './base.ts';
import type { ReadingRow } from './tables.ts';

export function describeItemReading(db: Database, item: ItemRow, target?: string): ItemReading {
  const all = readingsOf(db, item.manifest);
  const base = baseOf(db, item, target);
  const files = all.find((row) => row.base === null);
  const change = all.find((row) => row.base === base?.digest);

  const concernsOf = (row: ReadingRow | undefined) =>
    row?.claims.filter(({ isConcern }) => isConcern).map((one) => ({ ...one, model: row.model })) ??
    [];
  const shown = new Set([files, change].flatMap(concernsOf).map(placeOf));
  return {
    files: files ? describeReading(db, files) : null,
    change: change ? describeReading(db, change) : null,
    baseVersion: base?.version ?? null,
    earlierConcerns: all
      .flatMap(concernsOf)
      .filter((claim) => shown.size < shown.add(placeOf(claim)).size),
  };
}

export function describeReading(db: Database, row: ReadingRow): Reading {
  const parts = row.parts ?? [];
  const status = statusOf(db, row);
  const missed = parts.flatMap(({ spans, isRead, failure }): Unread[] => {
    const reason = failure ? 'failed' : 'not-reached';
    return isRead ? [] : spans.map((span) => ({ ...span, reason, failure }));
  });
  return {
    ...row,
    status,
    parts: parts.length,
    partsRead: parts.filter(({ isRead }) => isRead).length,
    canContinue: status !== 'running' && !hasReadEveryPart(row),
    unread: [...missed, ...row.skipped],
  };
}

function statusOf(db: Database, row: ReadingRow): Reading['status'] {
  if (isWhole(row)) return 'done';
  if (isRunning(db, row)) return 'running';
  if (row.parts?.some(({ isRead }) => isRead)) return 'partial';
  return row.failure || row.parts?.some(({ failure }) => failure) ? 'failed' : 'stopped';
}
