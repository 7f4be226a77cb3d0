import { describeFailure } from '#renderer/platform/errors.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import {
  CLAIM_KINDS,
  type Claim,
  type ItemReading,
  type Reading,
  type Unread,
} from '#shared/trials/second-reader/schemas.ts';
import { t } from './words.ts';

/** Joins the reading of an item's files and that of its change into what the panel shows. */
export function summarize({ files, change, baseVersion, earlierConcerns }: ItemReading) {
  const readings = [files, change].filter((one) => one !== null);
  const sum = (of: (reading: Reading) => number) =>
    readings.reduce((total, one) => total + of(one), 0);
  const claims = [...readings.flatMap((one) => one.claims), ...earlierConcerns].sort(byWeight);
  const running = readings.filter(({ status }) => status === 'running');
  const lacksChange = files !== null && baseVersion !== null && change === null;
  const tokens = formatNumber(sum(({ tokensIn, tokensOut }) => tokensIn + tokensOut));
  const isEstimate = readings.some(({ isCostEstimated }) => isCostEstimated);
  const names = new Set(readings.map(({ model }) => `${model.presetName} (${model.modelId})`));
  const name = [...names].join(', ');
  const concerns = claims.filter(({ isConcern }) => isConcern);
  const unread = [
    ...groupUnread(files, t('unreadFiles')),
    ...groupUnread(change, t('unreadChange')),
  ];

  return {
    isStarted: readings.length > 0,
    running,
    progress: { read: sum(({ partsRead }) => partsRead), all: sum(({ parts }) => parts) },
    shortfall: shortfallOf(readings, lacksChange),
    canContinue: lacksChange || readings.some(({ canContinue }) => canContinue),
    unreadBase: lacksChange ? baseVersion : null,
    failure: readings.find(({ failure }) => failure)?.failure,
    claims,
    // The inbox counts the same way: each place once.
    concerns: new Set(concerns.map(({ path, sha256, line }) => `${sha256} ${line} ${path}`)).size,
    dropped: sum(({ dropped }) => dropped),
    unread,
    unreadFiles: new Set(unread.flatMap(({ places }) => places.map(({ path }) => path))).size,
    credit: [
      claims.length > 0 ? t('byModel', { name }) : name,
      t(isEstimate ? 'costEstimated' : 'cost', { tokens }),
    ].join(' · '),
  };
}

function byWeight(a: Claim, b: Claim): number {
  const byKind = CLAIM_KINDS.indexOf(a.kind) - CLAIM_KINDS.indexOf(b.kind);
  return Number(b.isConcern) - Number(a.isConcern) || byKind;
}

function shortfallOf(
  readings: Reading[],
  lacksChange: boolean,
): 'partial' | 'failed' | 'stopped' | undefined {
  const statuses = readings.map(({ status }) => status);
  if (statuses.every((status) => status === 'done')) return lacksChange ? 'partial' : undefined;
  if (readings.some(({ partsRead }) => partsRead > 0)) return 'partial';
  return statuses.includes('failed') ? 'failed' : 'stopped';
}

/** Lists what was not read, with one entry for each cause. What is still to come is left out. */
function groupUnread(reading: Reading | null, label: string) {
  const unread = (reading?.unread ?? []).filter(
    ({ reason }) => reason !== 'not-reached' || reading?.status !== 'running',
  );
  return [...Map.groupBy(unread, causeOf)].map(([cause, places]) => ({
    label,
    cause,
    places: joinSpans(places),
  }));
}

/** A file that was divided among parts is one place again, where its pieces touch. */
function joinSpans(places: Unread[]): Unread[] {
  const joined: Unread[] = [];
  for (const place of places) {
    const last = joined.at(-1);
    const touches = last?.path === place.path && (last.endLine ?? NaN) + 1 === place.line;
    if (touches) last.endLine = place.endLine;
    else joined.push({ ...place });
  }
  return joined;
}

function causeOf({ reason, failure }: Unread): string {
  if (reason !== 'failed') return t(`unread.${reason}`);
  return failure ? describeFailure(failure) : '';
}

export function describePlace({ path, line, endLine }: Pick<Unread, 'path' | 'line' | 'endLine'>) {
  if (!line) return path;
  return line === endLine ? `${path}:${line}` : `${path}:${line}–${endLine ?? ''}`;
}
