import { eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { OWNER_NAME, OWNER_WORDS } from '#shared/app/defaults.ts';
import { AUDIT_ACTIONS } from '#shared/audit/routes.ts';
import {
  ACTION_WORDS,
  CODE_WORDS,
  COMPUTER_WORDS,
  FIELD_WORDS,
  VALUE_WORDS,
  type Wording,
} from '#shared/audit/words.ts';
import { containing } from '../database/paging.ts';
import { auditEntries as entries } from './tables.ts';

const VALUES: [json: string, shown: Wording][] = [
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
  const actions = AUDIT_ACTIONS.filter((action) => says(ACTION_WORDS[action], text));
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

function says(wording: Wording, text: string): boolean {
  return wording.some((words) => words.toLowerCase().includes(text));
}

/** Pieces of the details' JSON: for a label, for a value that is shown as a word, or for both. */
function storedDetailsShownWith(text: string): string[] {
  const is = (wording: Wording) => wording.some((words) => words.toLowerCase() === text);
  const version = /^v(\d+)$/.exec(text)?.[1];
  const labelled = Object.entries<Wording>(FIELD_WORDS).flatMap(([field, label]) => {
    if (says(label, text)) return `"${field}":`;
    return VALUES.filter(([, value]) =>
      is([`${label[0]} ${value[0]}`, `${label[1]} ${value[1]}`]),
    ).map(([json]) => `"${field}":${json}`);
  });
  const coded = Object.entries<Record<string, Wording>>(CODE_WORDS).flatMap(([field, codes]) =>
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
