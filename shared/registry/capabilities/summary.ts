import { fillTemplate } from '#shared/platform/template.ts';
import type { CapabilityChange, Card, Licence } from './card.ts';
import type { Capability, CapabilityKind, UnreadCode } from './schemas.ts';
import { namePhrase, sentenceOf, textOfPhrases, type Phrase } from './summary-phrases.ts';
import {
  COPYING_WORDS,
  inLanguage,
  LANGUAGE_NAMES,
  TOPICS,
  UNREAD_REASONS,
  WORDS,
  type Language,
  type Topic,
} from './words.ts';

type Content = Pick<Card, 'capabilities' | 'unreadCode'> & {
  capabilityChange?: CapabilityChange | null;
};

/** One line of a card, such as "Sends data to api.vercel.com". */
export interface CardLine {
  topic: Topic | 'unread';
  phrases: Phrase[];
  /** In an update, whether it is new or gone. The places of what is gone are in the published version. */
  change?: 'gained' | 'lost';
  /** Only a document's examples do it, and no script or hook. */
  inExamples: boolean;
  evidence: (Capability | UnreadCode)[];
}

const NAMED_TARGETS = 3;
/** Fewer targets are named where their names are longer than this together. */
const NAMED_LENGTH = 56;

/** Nearly every script runs these, so other programs are named first. */
const ORDINARY_PROGRAMS = new Set(
  `awk basename cat cd chmod cp cut date dirname echo find grep head ls mkdir mktemp mv printf pwd
   readlink realpath rm sed seq sleep sort stat tail tee test touch tr uname uniq wc which xargs`.split(
    /\s+/,
  ),
);

const PLAIN_TOPICS = {
  credentials: 'credentials',
  dynamic: 'dynamic',
  write: 'writes',
  delete: 'deletes',
  process: 'runs',
  environment: 'variables',
} satisfies Partial<Record<CapabilityKind, Topic>>;

function topicOf({ kind, sends, pinned, needed }: Capability): Topic {
  if (kind === 'remote-instructions') return pinned ? 'pinnedInstructions' : 'instructions';
  if (kind === 'network') return sends ? 'sends' : 'calls';
  if (kind !== 'install') return PLAIN_TOPICS[kind];
  if (needed) return 'needs';
  return pinned ? 'pinnedInstalls' : 'installs';
}

/** Instructions to fetch more instructions always stand in a document, and are no example. */
export function isExample({ kind, inDocument }: Capability): boolean {
  return Boolean(inDocument) && kind !== 'remote-instructions';
}

/** Targets that cannot be worked out may differ, so each of them is known by its place. */
function identityOf(one: Capability): string {
  return JSON.stringify([topicOf(one), one.target ?? [one.path, one.line]]);
}

/**
 * Groups what a skill does into a few lines: what is new, what was not read, what else its scripts
 * and hooks do, what only its examples do, and what is gone.
 */
export function summarizeCard(card: Content, language: Language = 'en'): CardLine[] {
  const { gained = [], lost = [] } = card.capabilityChange ?? {};
  const fresh = new Set(gained.map(identityOf));
  const isNew = (one: Capability) => fresh.has(identityOf(one));
  const kept = card.capabilities.filter((one) => !isNew(one));
  // One unknown target fewer is not worth a line that would contradict another.
  const stillUnknown = new Set(card.capabilities.filter(({ target }) => !target).map(topicOf));
  const isGone = (one: Capability) => Boolean(one.target) || !stillUnknown.has(topicOf(one));
  return [
    ...linesOf(card.capabilities.filter(isNew), language, 'gained'),
    ...(card.unreadCode.length > 0 ? [unreadLine(card.unreadCode, language)] : []),
    ...linesOf(kept, language),
    ...linesOf(lost.filter(isGone), language, 'lost'),
  ];
}

/** The whole card as plain sentences, for a terminal. */
export function describeCard(card: Card & Content, language: Language = 'en'): string[] {
  if (!card.cardReady) return [inLanguage(WORDS.notReady, language)];
  const lines = summarizeCard(card, language);
  return [
    ...(isQuietCard(card) ? [inLanguage(WORDS.nothing, language)] : []),
    ...lines.map((line) => describeLine(line, language)),
    ...(card.licence ? [describeLicence(card.licence, language)] : []),
  ];
}

/** What was not read never counts as quiet. */
export function isQuietCard({ cardReady, capabilities, unreadCode }: Card): boolean {
  return cardReady && capabilities.length === 0 && unreadCode.length === 0;
}

export function describeLine(line: CardLine, language: Language = 'en'): string {
  const change = line.change ? inLanguage(WORDS[line.change], language) : '';
  const where = line.inExamples ? inLanguage(WORDS.inExamples, language) : '';
  return change + where + textOfPhrases(line.phrases);
}

export function describeLicence(licence: Licence, language: Language = 'en'): string {
  if (!licence.path) return inLanguage(WORDS.noLicence, language);
  const [named, unnamed] = licence.inherited
    ? [WORDS.namedRepositoryLicence, WORDS.repositoryLicence]
    : [WORDS.namedLicence, WORDS.ownLicence];
  return fillTemplate(inLanguage(licence.name ? named : unnamed, language), {
    name: namePhrase(licence.name ?? '').text,
    copying: inLanguage(COPYING_WORDS[licence.copying], language),
  });
}

function linesOf(all: Capability[], language: Language, change?: CardLine['change']): CardLine[] {
  const inCode = new Set(all.filter((one) => !isExample(one)).map(identityOf));
  return [false, true].flatMap((inExamples) => {
    const part = all.filter((one) => inCode.has(identityOf(one)) !== inExamples);
    return (Object.keys(TOPICS) as Topic[]).flatMap((topic) => {
      const found = part.filter((one) => topicOf(one) === topic);
      if (found.length === 0) return [];
      const evidence = inTellingOrder(found);
      return { topic, phrases: phrasesOf(topic, evidence, language), change, inExamples, evidence };
    });
  });
}

function isOrdinary({ kind, target = '' }: Capability): boolean {
  return kind === 'process' ? ORDINARY_PROGRAMS.has(target) : target.startsWith('/tmp/');
}

/** The most used target comes first, and the places of each stay together, with scripts ahead. */
function inTellingOrder(found: Capability[]): Capability[] {
  const uses = new Map<string | undefined, number>();
  for (const { target } of found) uses.set(target, (uses.get(target) ?? 0) + 1);
  return found.toSorted(
    (a, b) =>
      Number(isOrdinary(a)) - Number(isOrdinary(b)) ||
      (uses.get(b.target) ?? 0) - (uses.get(a.target) ?? 0) ||
      (a.target ?? '').localeCompare(b.target ?? '', 'en') ||
      Number(isExample(a)) - Number(isExample(b)),
  );
}

function phrasesOf(topic: Topic, evidence: Capability[], language: Language): Phrase[] {
  const { sentence, more, unknown } = TOPICS[topic];
  const targets = [...new Set(evidence.flatMap(({ target }) => target ?? []))];
  if (topic === 'dynamic' && targets.length === 0) {
    return [{ text: inLanguage(WORDS.dynamicAlone, language) }];
  }
  const telling = new Set(
    evidence.filter((one) => !isOrdinary(one)).flatMap(({ target }) => target ?? []),
  );
  // A `*` is a part that is not known, and "Deletes /tmp/*" would say that all of it goes.
  const names = targets.map((target) => namePhrase(target.replaceAll('*', '…')));
  const items = firstFew(names, inLanguage(more, language), telling.size || NAMED_TARGETS);
  if (evidence.some(({ target }) => target === undefined)) {
    items.push({ text: inLanguage(unknown, language) });
  }
  return sentenceOf(inLanguage(sentence, language), items, language);
}

/** "And 1 more" would be as long as the name, so the rest is always at least two. */
function firstFew(items: Phrase[], more: string, most = NAMED_TARGETS): Phrase[] {
  const named = items.slice(0, Math.min(most, NAMED_TARGETS));
  while (named.length > 1 && textOfPhrases(named).length > NAMED_LENGTH) named.pop();
  const count = items.length - named.length;
  return count > 1 ? [...named, { text: fillTemplate(more, { count }) }] : items;
}

/** Says why, as in "Ruby" or "too large". */
export function whyUnread({ reason, language: name }: UnreadCode, language: Language): Phrase {
  return reason === 'language' && name
    ? namePhrase(LANGUAGE_NAMES.get(name) ?? name)
    : { text: inLanguage(UNREAD_REASONS[reason], language) };
}

function unreadLine(evidence: UnreadCode[], language: Language): CardLine {
  const count = new Set(evidence.map(({ path }) => path)).size;
  const isPartly = evidence.some(({ line = 1 }) => line > 1);
  const [one, many] = isPartly
    ? [WORDS.unreadPart, WORDS.unreadParts]
    : [WORDS.unreadFile, WORDS.unreadFiles];
  const reasons = new Map(
    evidence.map((code) => whyUnread(code, language)).map((why) => [why.text, why]),
  );
  const phrases = sentenceOf(
    fillTemplate(inLanguage(count === 1 ? one : many, language), { count }),
    firstFew([...reasons.values()], inLanguage(WORDS.moreReasons, language)),
    language,
  );
  return { topic: 'unread', phrases, inExamples: false, evidence };
}
