import {
  isAlias,
  isCollection,
  isMap,
  isScalar,
  parseDocument,
  visit,
  type Alias,
  type Document,
  type ParsedNode,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { KB, LIMITS } from '#shared/platform/limits.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';

/** Where the YAML lies in a SKILL.md: from `start` up to `end`, with the body from `bodyStart`. */
export interface Bounds {
  start: number;
  end: number;
  bodyStart: number;
}

export interface Frontmatter extends Bounds {
  document: Document.Parsed;
  map: YAMLMap.Parsed;
  /** Returns the place in SKILL.md of an offset in the YAML. */
  placeOf(offset: number): Place;
}

const OPENING = /^---[ \t]*\r?\n/;
const CLOSING = /(?<=\n)---[ \t]*(?:\r?\n|$)/;
/**
 * Matches a key whose colon is full-width, or is followed by anything but a plain space. It does
 * not match an address.
 */
const BAD_SEPARATOR = /^ *([\w-]+) *(?:：|:(?![ \t\r\n]|\/\/))/;
/** A value such as `[Beta] Writes notes`, whose first character means something in YAML. */
const STARTS_WITH_SYNTAX = /^ *[\w-]+: +["'`[{@%]/;
/** A line of words at the margin, as when a long value was wrapped. */
const NO_KEY = /^[\p{L}\p{N}][^:\n]*\n/u;
const FIRST_LINE = { path: SKILL_FILE, line: 1 };

export function locateFrontmatter(text: string): Bounds | Finding {
  const start = OPENING.exec(text)?.[0].length;
  if (start === undefined) {
    if (/^---[ \t]*\r/.test(text)) return finding('structure.carriage-returns', FIRST_LINE);
    if (/^\s+---/.test(text)) return finding('structure.frontmatter-not-first', FIRST_LINE);
    return finding('structure.no-frontmatter', FIRST_LINE);
  }
  const closing = CLOSING.exec(text);
  if (!closing) return finding('structure.frontmatter-unclosed', FIRST_LINE);

  const yaml = text.slice(start, Math.min(closing.index, start + LIMITS.frontmatterBytes + 1));
  if (new TextEncoder().encode(yaml).length > LIMITS.frontmatterBytes) {
    const limit = LIMITS.frontmatterBytes / KB;
    return finding('structure.frontmatter-too-large', FIRST_LINE, { limit });
  }
  return { start, end: closing.index, bodyStart: closing.index + closing[0].length };
}

/** Returns what follows the frontmatter, or all of a text that has none. */
export function bodyOf(text: string): string {
  const bounds = locateFrontmatter(text);
  return 'level' in bounds ? text : text.slice(bounds.bodyStart);
}

/** Parses the frontmatter into a syntax tree, or says why there is none. */
export function readFrontmatter(text: string): Frontmatter | Finding {
  const bounds = locateFrontmatter(text);
  if ('level' in bounds) return bounds;

  const yaml = text.slice(bounds.start, bounds.end);
  const placeOf = (offset: number) => ({
    path: SKILL_FILE,
    line: yaml.slice(0, offset).split('\n').length + 1,
  });
  const document = parseShallow(yaml);
  if (!document) {
    return finding('structure.frontmatter-too-deep', FIRST_LINE, { limit: LIMITS.yamlDepth });
  }
  const [error] = document.errors;
  if (error || !isMap(document.contents)) {
    const offset = error?.pos[0] ?? document.contents?.range[0] ?? 0;
    const fromLine = yaml.slice(yaml.lastIndexOf('\n', offset) + 1);
    return explainFault(fromLine, placeOf(offset), error);
  }

  const frontmatter = { ...bounds, document, map: document.contents, placeOf };
  return findRepeatedKey(frontmatter) ?? checkAliases(frontmatter) ?? frontmatter;
}

/**
 * Parses YAML, or gives undefined for nesting past the limit. Thousands of levels fit in
 * frontmatter, and would overflow the parser's stack.
 */
function parseShallow(yaml: string): Document.Parsed | undefined {
  try {
    // The parser's own search for repeated keys takes quadratic time.
    const document = parseDocument(yaml, {
      prettyErrors: false,
      uniqueKeys: false,
      logLevel: 'error',
    });
    visit(document, {
      Collection(_key, _node, path) {
        if (path.filter(isCollection).length >= LIMITS.yamlDepth) throw new RangeError();
      },
    });
    return document;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The parser's own words do not name the cause of the commonest slips. */
function explainFault(fromLine: string, place: Place, error?: YAMLError): Finding {
  const key = BAD_SEPARATOR.exec(fromLine)?.[1];
  if (key) return finding('structure.frontmatter-separator', place, { key });
  if (!error) return finding('structure.frontmatter-not-map', FIRST_LINE);

  if (error.code === 'TAB_AS_INDENT') return finding('structure.frontmatter-tab', place);
  if (STARTS_WITH_SYNTAX.test(fromLine)) {
    return finding('structure.frontmatter-unquoted', place, { problem: error.message });
  }
  if (NO_KEY.test(fromLine)) return finding('structure.frontmatter-no-key', place);
  return finding('structure.frontmatter-yaml', place, { problem: error.message });
}

function findRepeatedKey(frontmatter: Frontmatter): Finding | undefined {
  let repeated: Finding | undefined;
  visit(frontmatter.document, {
    Map(_key, { items }) {
      const seen = new Set();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          const place = frontmatter.placeOf(key.range?.[0] ?? 0);
          repeated = finding('structure.frontmatter-repeated', place, { key: key.source ?? '' });
          return visit.BREAK;
        }
        seen.add(key.value);
      }
      return undefined;
    },
  });
  return repeated;
}

function checkAliases(frontmatter: Frontmatter): Finding | undefined {
  const aliases = aliasesOf(frontmatter.document);
  if (aliases.length > LIMITS.yamlAliases) {
    const values = { count: aliases.length, limit: LIMITS.yamlAliases };
    return finding('structure.frontmatter-aliases', FIRST_LINE, values);
  }
  const dangling = aliases.find((alias) => !alias.resolve(frontmatter.document));
  if (!dangling) return checkExpansion(frontmatter.document);
  const place = frontmatter.placeOf(dangling.range?.[0] ?? 0);
  return finding('structure.frontmatter-alias', place, { name: dangling.source });
}

/** Aliases of aliases double at each step, one inside its own anchor never ends, and a tag can fail. */
function checkExpansion(document: Document.Parsed): Finding | undefined {
  const hasAliases = aliasesOf(document).length > 0;
  try {
    const { length } = JSON.stringify(document.toJS());
    if (!hasAliases || length <= 2 * LIMITS.frontmatterBytes) return undefined;
  } catch (error) {
    const problem = (error as Error).message;
    if (!hasAliases) return finding('structure.frontmatter-yaml', FIRST_LINE, { problem });
  }
  return finding('structure.frontmatter-expands', FIRST_LINE);
}

export function aliasesOf(document: Document.Parsed) {
  const aliases: Alias[] = [];
  visit(document, { Alias: (_key, alias) => void aliases.push(alias) });
  return aliases;
}

/** Returns the node written for a key of a map. */
export function nodeOf(map: unknown, key: string): ParsedNode | undefined {
  return isMap(map) ? (map.get(key, true) as ParsedNode | undefined) : undefined;
}

/**
 * Returns a value as it was typed, so that `1.10` stays "1.10". It is empty if absent, and null if
 * it is no scalar.
 */
export function textOf(node: ParsedNode | undefined, document: Document.Parsed): string | null {
  const target = isAlias(node) ? node.resolve(document) : node;
  if (target === undefined) return '';
  if (!isScalar(target)) return null;
  return target.value === null ? '' : (target.source ?? '');
}
