import type { Card, UpdateCard } from '#shared/registry/capabilities/card.ts';
import { describeCard, isQuietCard } from '#shared/registry/capabilities/summary.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { countParts } from '#shared/registry/plugins/words.ts';
import type { PushedItem, Submission } from '#shared/registry/submissions/push-routes.ts';
import { EXIT } from '../platform/failure.ts';
import { color, plain, print } from '../platform/output.ts';

const STATUS_STYLES = {
  pending: ['•', color.cyan],
  approved: ['✓', color.green],
  rejected: ['✗', color.red],
  invalid: ['✗', color.red],
  withdrawn: ['-', color.yellow],
  superseded: ['-', color.yellow],
  unchanged: ['=', color.dim],
} as const;
const LEVEL_COLORS = {
  error: color.red,
  danger: color.red,
  warning: color.yellow,
  info: color.dim,
};

const FATES = {
  replaced: 'since replaced by a later version',
  'rolled-back': 'since rolled back',
  recalled: 'since recalled',
  unpublished: 'since taken out of the catalog',
  deleted: 'since deleted',
};

/** More notes than this would bury the warnings. */
const MAX_NOTES = 3;

export function printSubmission({ items, checks }: Submission): void {
  for (const item of items.filter(({ status }) => status !== 'unchanged')) {
    printVerdict(item);
    if (item.status === 'pending') printCard(item);
    const notes = item.checks.filter(({ level }) => level === 'info');
    const folded = new Set(notes.length > MAX_NOTES + 1 ? notes.slice(MAX_NOTES) : []);
    for (const finding of item.checks) if (!folded.has(finding)) printFinding(finding);
    if (folded.size > 0) print(color.dim(`    and ${folded.size} more notes, which --json lists`));
  }
  const unchanged = items
    .filter(({ status }) => status === 'unchanged')
    .map(({ existing, ...item }) =>
      existing?.withdrawn
        ? `${labelOf(item)} (v${existing.version}, ${FATES[existing.withdrawn]})`
        : labelOf(item),
    );
  if (unchanged.length > 0) print(color.dim(`= unchanged: ${plain(unchanged.join(', '))}`));
  printPackageFindings(checks);
}

/** Prints the findings that belong to no one item. A marketplace may list hundreds of plugins that are elsewhere. */
export function printPackageFindings(checks: Finding[]): void {
  const folded = new Set(
    checks.filter(({ reason }) => reason === 'plugin-remote').slice(MAX_NOTES),
  );
  for (const finding of checks) if (!folded.has(finding)) printFinding(finding, '');
  if (folded.size > 0) {
    print(color.dim(`and ${folded.size} more plugins that are kept elsewhere, which --json lists`));
  }
}

/** A plugin is marked, since a skill may have its name. An older registry sends no kind. */
export function labelOf({ kind, name }: { kind?: Kind; name: string }): string {
  return plain(kind === 'plugin' ? `${name} (plugin)` : name);
}

/** Counts the items by status, as in "2 pending, 1 invalid". */
export function tallyOf({ items }: Submission): string {
  const countOf = (wanted: string) => items.filter(({ status }) => status === wanted).length;
  return Object.keys(STATUS_STYLES)
    .flatMap((status) => (countOf(status) > 0 ? `${countOf(status)} ${status}` : []))
    .join(', ');
}

export function printVerdict(item: PushedItem): void {
  const [mark, paint] = STATUS_STYLES[item.status];
  print(
    `${paint(mark)} ${color.bold(labelOf(item))}  ${paint(item.status)}${plain(detailOf(item))}`,
  );
  for (const line of item.reviewNote?.split(/\r?\n/) ?? []) {
    print(`    ${color.dim('│')} ${plain(line)}`);
  }
  for (const { path, line, removed, text } of item.comments ?? []) {
    const [first = '', ...rest] = text.split(/\r?\n/).map(plain);
    const place = removed
      ? `${path}, removed line ${removed.line}`
      : line
        ? `${path}:${line}`
        : path;
    print(`    ${color.bold(plain(place))}  ${first}`);
    for (const more of rest) print(`        ${more}`);
    if (removed) print(`        ${color.dim(`- ${plain(removed.text)}`)}`);
  }
}

function detailOf({ status, existing, result }: PushedItem): string {
  if (result) {
    const merged = result.merged ? ', merged with newer changes' : '';
    const now = result.published ? 'published' : 'not published yet';
    return ` as ${result.skill} v${result.version}${merged}, ${result.since ? FATES[result.since] : now}`;
  }
  if (status === 'superseded') return ' by a later push';
  if (status !== 'pending') return '';
  return existing ? `, v${existing.version} → v${existing.version + 1}` : ', new';
}

/**
 * Whether a card has anything to say. One that is not ready has: it says so. An older registry sends
 * no card at all.
 */
export function isWorthPrinting(card: Card & Partial<UpdateCard>): boolean {
  if (!Object.hasOwn(card, 'cardReady')) return false;
  const { licence, capabilityChange } = card;
  return (
    !isQuietCard(card) ||
    Boolean(card.parts?.length) ||
    Boolean(licence?.path) ||
    Boolean(capabilityChange?.lost?.length)
  );
}

export function printCard(card: Card & Partial<UpdateCard>): void {
  if (!isWorthPrinting(card)) return;
  const parts = card.parts?.length ? [`Holds ${countParts(card.parts)}`] : [];
  for (const line of [...parts, ...describeCard(card)]) {
    print(`    ${color.dim('·')} ${plain(line)}`);
  }
}

export function printFinding({ level, path, line, message }: Finding, indent = '    '): void {
  const isUnnamed = path !== undefined && !message.includes(path);
  const place = path && line ? `${path}:${line}  ` : isUnnamed ? `${path}  ` : '';
  print(`${indent}${LEVEL_COLORS[level](level.padEnd(7))}  ${plain(place + message)}`);
}

/** Waiting in the queue is success, unless a verdict was asked for. */
export function exitCodeOf({ items }: Submission, wantsVerdict: boolean): number {
  const has = (...statuses: string[]) => items.some(({ status }) => statuses.includes(status));
  if (has('invalid', 'rejected')) return EXIT.invalid;
  return has('withdrawn', 'superseded') || (wantsVerdict && has('pending'))
    ? EXIT.noVerdict
    : EXIT.accepted;
}
