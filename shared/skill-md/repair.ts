import { SKILL_FILE } from '../files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { locateFrontmatter, readFrontmatter } from './frontmatter.ts';

interface Repaired {
  text: string;
  repairs: Finding[];
}

/** A key with a value on its line, and every deeper-indented line that continues that value. */
const KEY_AND_VALUE = /^( *)([\w-]+)(:[ \t]+)([^\s#].*(?:(?:\r?\n *)*\r?\n\1 +\S.*)*)/gm;
/** A value that starts like this is quoted, a block, a collection, or has an anchor or a tag. */
const NOT_PLAIN = /^["'|>[{&*!]/;
const AMBIGUOUS_COLON = /:(?:\s|$)/;
/** A continuation line like this may as well be a key that was indented by mistake. */
const LINE_LIKE_A_KEY = /\n +[a-z][\w-]*:(?:\s|$)/;

/** Removes a byte order mark and quotes values that hold a colon. Nothing else is ever changed. */
export function repairSkillMd(original: string): Repaired {
  const text = original.replace(/^\uFEFF+/, '');
  const repairs = text === original ? [] : [finding('repaired.bom', { path: SKILL_FILE, line: 1 })];
  if (isReadable(text)) return { text, repairs };

  const quoted = quoteColons(text);
  if (!isReadable(quoted.text)) return { text, repairs };
  return { text: quoted.text, repairs: [...repairs, ...quoted.repairs] };
}

function isReadable(text: string): boolean {
  return !('level' in readFrontmatter(text));
}

function quoteColons(text: string): Repaired {
  const bounds = locateFrontmatter(text);
  if ('level' in bounds) return { text, repairs: [] };

  const yaml = text.slice(bounds.start, bounds.end);
  const repairs: Finding[] = [];
  const quoted = yaml.replace(
    KEY_AND_VALUE,
    (whole, indent: string, key: string, colon: string, value: string, offset: number) => {
      if (!needsQuotes(value)) return whole;
      const line = yaml.slice(0, offset).split('\n').length + 1;
      repairs.push(finding('repaired.colon', { path: SKILL_FILE, line }, { key }));
      const content = value.trimEnd();
      const escaped = content.replace(/["\\]/g, '\\$&');
      return `${indent}${key}${colon}"${escaped}"${value.slice(content.length)}`;
    },
  );
  return { text: text.slice(0, bounds.start) + quoted + text.slice(bounds.end), repairs };
}

function needsQuotes(value: string): boolean {
  const beforeComment = value.replace(/[ \t]#.*/g, '');
  return (
    !NOT_PLAIN.test(value) && AMBIGUOUS_COLON.test(beforeComment) && !LINE_LIKE_A_KEY.test(value)
  );
}
