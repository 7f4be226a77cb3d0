import { eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { auditEntries as entries } from '#core/platform/audit/tables.ts';
import { containing } from '#core/platform/database/paging.ts';
import { CODE_WORDS, COMPUTER_WORDS, VALUE_WORDS } from '#shared/app/audit/words.ts';
import { AUDIT_ACTIONS, AUDIT_DETAILS } from '#shared/app/contract.ts';
import type { AuditAction, Label } from '#shared/platform/contract-types.ts';
import { OWNER_NAME, OWNER_WORDS } from '#shared/platform/defaults.ts';

const VALUES: [json: string, shown: Label][] = [
  ['true', VALUE_WORDS.yes],
  ['false', VALUE_WORDS.no],
  ['null', VALUE_WORDS.none],
  ['[]', VALUE_WORDS.none],
];

/**
 * Whether an entry is shown with this text, in either language. Entries store codes, so the text is
 * first turned into the codes that would be shown with it.
 */
export function shownWith(typed: string): SQL | undefined {
  const text = typed.toLowerCase();
  const actions = (Object.keys(AUDIT_ACTIONS) as AuditAction[]).filter((action) =>
    says(AUDIT_ACTIONS[action], text),
  );
  // SQLite's `like` ignores the case of ASCII letters alone, and is much the quicker.
  const hasOtherLetters = /(?!\p{ASCII})\p{Cased}/u.test(text);
  const [actor, target, details] = [entries.actorName, entries.targetName, entries.details].map(
    (column) => (hasOtherLetters ? sql`lowercase(${column})` : column),
  ) as [SQL, SQL, SQL];
  return or(
    actions.length > 0 ? inArray(entries.action, actions) : undefined,
    says(COMPUTER_WORDS, text) ? eq(entries.actorKind, 'computer') : undefined,
    says(OWNER_WORDS, text) ? eq(entries.actorName, OWNER_NAME) : undefined,
    containing(text, actor, target, entries.address),
    containing(JSON.stringify(text).slice(1, -1), details),
    ...storedDetailsShownWith(text).map((json) => containing(json, entries.details)),
  );
}

function says(wording: Label, text: string): boolean {
  return wording.some((words) => words.toLowerCase().includes(text));
}

/**
 * Lists the pieces of the details' JSON that are shown with this text: as a label, as a value's
 * word, or as both.
 */
function storedDetailsShownWith(text: string): string[] {
  const is = (wording: Label) => wording.some((words) => words.toLowerCase() === text);
  const version = /^v(\d+)$/.exec(text)?.[1];
  const labelled = Object.entries(AUDIT_DETAILS).flatMap(([field, label]) => {
    if (says(label, text)) return `"${field}":`;
    return VALUES.filter(([, value]) =>
      is([`${label[0]} ${value[0]}`, `${label[1]} ${value[1]}`]),
    ).map(([json]) => `"${field}":${json}`);
  });
  const coded = Object.entries<Record<string, Label>>(CODE_WORDS).flatMap(([field, codes]) =>
    Object.entries(codes).flatMap(([code, shown]) =>
      says(shown, text) ? `"${field}":"${code}"` : [],
    ),
  );
  return [
    ...labelled,
    ...coded,
    ...VALUES.filter(([, shown]) => is(shown)).map(([json]) => `":${json}`),
    ...(version ? [`version":${version},`, `version":${version}}`] : []),
  ];
}
