import { maskTarget, secretsAmong, secretsOf } from '#shared/mcp/servers/masking.ts';
import type { Target } from '#shared/mcp/servers/schemas.ts';
import { BLANK_TARGET, fillIn, mapTexts, textsOf } from '#shared/mcp/servers/target.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import type { AsImported } from '../servers/tables.ts';

// Skilldesk runs a server with the default of each `${NAME:-default}`, and remembers how the text
// was written, for an export. Two places may give one name different defaults, so each gets a slot
// of its own, `${NAME~1}`, which no shell or client would write.

const SLOT = /\$\{(([\w.-]+)~\d+)\}/g;
const ONE_SLOT = /^(?:(?:Bearer|Basic|Token) +)?\$\{[\w.-]+~\d+\}$/i;
/** Masking cannot tell such a default from a password. */
const HOST_AND_PORT = /^(?:localhost|[\w-]+(?:\.[\w-]+)+):\d{2,5}$/;

type Values = Record<string, string>;
type Written = NonNullable<AsImported['defaults']>;

export const slotFor = (name: string, number: number) => `${name}~${number}`;
export const withoutSlots = (text: string) => text.replace(SLOT, '${$2}');
const nameOf = (slot: string) => slot.replace(/~\d+$/, '');
const slotsIn = (text: string) => [...text.matchAll(SLOT)].map(([, slot = '']) => slot);

/** Header and environment values are masked whole, and the other texts only where a secret is. */
export const isMaskedWhole = (place: string) =>
  /^(?:headers\.|env\.|oauthClientSecret)/.test(place);

/** Fills in the `given` values, and the defaults of the rest. `written` holds no secret. */
export function fillDefaults(open: Target, variables: string[], defaults: Values, given: Values) {
  const isGiven = (slot: string) => Object.hasOwn(given, nameOf(slot));
  const chosen = mapValues(defaults, (value, slot) =>
    isGiven(slot) ? (given[nameOf(slot)] ?? '') : value,
  );
  const [wanted, values] = [[...variables, ...Object.keys(defaults)], { ...given, ...chosen }];
  const [filled, secrets] = [fillIn(open, wanted, values), secretsAmong(values)];
  if (Object.keys(defaults).length === 0) return { ...filled, secrets, written: undefined };

  const isSettled = (name: string) => !Object.hasOwn(defaults, name) || isGiven(name);
  const partly = fillIn(open, wanted.filter(isSettled), values).target;
  const shown = textsOf(maskTarget({ ...partly, secrets: secretsAmong(given) }));
  const texts = [...textsOf(open)].flatMap(([place, text]) => {
    const kept = isMaskedWhole(place) ? shownValue(place, text, defaults) : shown.get(place);
    return slotsIn(text).length > 0 && kept ? [[place, kept] as const] : [];
  });
  const hidden = secretDefaults(open, defaults);
  const written: Written = {
    texts: Object.fromEntries(texts),
    values: mapValues(defaults, (value, slot) => (hidden.has(slot) ? MASK : value)),
  };
  return { ...filled, secrets, written };
}

/** The text around the variables of a header or an environment value may be a secret too. */
function shownValue(place: string, text: string, defaults: Values): string {
  const filled = text.replace(/\$\{([^{}]+)\}/g, (_written, name: string) => defaults[name] ?? '');
  const isPlain = secretsOf({ ...BLANK_TARGET, env: { [place]: filled } }).length === 0;
  const isHost = HOST_AND_PORT.test(filled);
  return ONE_SLOT.test(text) || (place !== 'oauthClientSecret' && (isPlain || isHost))
    ? text
    : MASK;
}

/** Finds the slots whose default is a secret or a part of one, by its name, its look or its place. */
function secretDefaults(open: Target, defaults: Values): Set<string> {
  const hidden = new Set<string>();
  const { target } = fillIn(open, Object.keys(defaults), defaults);
  const secrets = [...secretsOf(target), ...secretsAmong(defaults)].filter(
    (secret) => !HOST_AND_PORT.test(secret),
  );
  const filled = textsOf(target);
  for (const [place, text] of textsOf(open)) {
    const present = secrets.filter((secret) => filled.get(place)?.includes(secret));
    for (const slot of slotsIn(text)) {
      const value = defaults[slot] ?? '';
      const overlaps = (secret: string) => secret.includes(value) || value.includes(secret);
      if (value && present.some(overlaps)) hidden.add(slot);
    }
  }
  return hidden;
}

/** Forgets how the texts were written that `isKept` does not hold for. */
export function keepDefaults(written: Written | undefined, isKept: (place: string) => boolean) {
  const texts = Object.entries(written?.texts ?? {}).filter(([place]) => isKept(place));
  return written && { ...written, texts: Object.fromEntries(texts) };
}

interface Spelling {
  /** Whether the client reads `${NAME:-default}`. */
  hasDefaults: boolean;
  settable: (name: string) => string;
  /** Whether another server of the export takes a credential from this variable too. */
  isShared: (name: string) => boolean;
}

/**
 * Writes the variables with defaults back into a masked target. For a client that lacks the form,
 * the default takes the variable's place. `lost` names those that are not written as they were.
 */
export function withDefaults(masked: Target, written: Written | undefined, spelling: Spelling) {
  const { hasDefaults, settable, isShared } = spelling;
  const [texts, lost] = [new Map(Object.entries(written?.texts ?? {})), new Set<string>()];

  function spell(_slot: string, slot: string, given: string): string {
    const [name, value = MASK] = [settable(given), written?.values[slot]];
    if (hasDefaults && value !== MASK) return `\${${name}:-${value}}`;
    lost.add(name);
    return value === MASK || value === '' ? `\${${name}}` : value;
  }
  const target = mapTexts(masked, (stored, _script, place) => {
    const text = texts.get(place);
    if (text === undefined) return stored;
    const [slot = ''] = slotsIn(text);
    if (!slot) return (lost.add(place.replace(/^(?:env|headers)\./, '')), stored);
    const [name, value] = [settable(nameOf(slot)), written?.values[slot]];
    const isBare = value === MASK || (value === '' && !hasDefaults);
    // A mask that stays gets its variable's name by the rules for every other secret.
    const staysMasked = isMaskedWhole(place) && ONE_SLOT.test(text) && (isBare || isShared(name));
    if (!staysMasked) return text.replace(SLOT, spell);
    lost.add(name);
    return stored || text.replace(SLOT, MASK);
  });
  return { target, lost: [...lost] };
}
