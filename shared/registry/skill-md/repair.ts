import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { locateFrontmatter, readFrontmatter } from './frontmatter.ts';
import { repairValues } from './repair-values.ts';

interface Repaired {
  text: string;
  repairs: Finding[];
}

const FIRST_LINE = { path: SKILL_FILE, line: 1 };
/** The frontmatter with its two lines of dashes, whatever ends its lines or follows the dashes. */
const FRAMED = /^---([\t\p{Zs}]*)([\r\n][^]*?(?<=[\r\n]))---([\t\p{Zs}]*)(?=[\r\n]|$)/u;

/**
 * Mends the slips that make an agent skip a skill or misread its frontmatter. Every line keeps its
 * number and its words, and a repaired text needs no second repair.
 */
export function repairSkillMd(original: string): Repaired {
  let text = original;
  const repairs: Finding[] = [];
  for (const step of [removeBom, repairLineEndings, trimDashes, repairYaml]) {
    const repaired = step(text);
    if (!repaired) continue;
    text = repaired.text;
    repairs.push(...repaired.repairs);
  }
  return { text, repairs };
}

function removeBom(text: string): Repaired | undefined {
  if (!text.startsWith('\uFEFF')) return undefined;
  return { text: text.replace(/^\uFEFF+/, ''), repairs: [finding('repaired.bom', FIRST_LINE)] };
}

/** A lone CR in the body alone may be meant, as in a sample of a progress bar. */
function repairLineEndings(text: string): Repaired | undefined {
  const framed = FRAMED.exec(text)?.[0];
  if (!framed || !/\r(?!\n)/.test(framed)) return undefined;
  // CR CR LF is one line ending that was converted twice.
  const mended = text.replace(/\r+\n?/g, (run) =>
    run.endsWith('\n') ? '\r\n' : '\n'.repeat(run.length),
  );
  return { text: mended, repairs: [finding('repaired.line-endings', FIRST_LINE)] };
}

function trimDashes(text: string): Repaired | undefined {
  const [framed, afterOpening, between = '', afterClosing] = FRAMED.exec(text) ?? [];
  if (!framed) return undefined;
  const lines = [afterOpening ? 1 : [], afterClosing ? between.split('\n').length : []].flat();
  return {
    text: `---${between}---${text.slice(framed.length)}`,
    repairs: lines.map((line) => finding('repaired.dashes', { path: SKILL_FILE, line })),
  };
}

/** Repairs stay even if a fault is left, so that the error names that one and not a slip. */
function repairYaml(text: string): Repaired | undefined {
  const bounds = locateFrontmatter(text);
  if ('level' in bounds) return undefined;
  const { yaml, repairs } = repairValues(text.slice(bounds.start, bounds.end));
  if (repairs.length === 0) return undefined;
  const mended = text.slice(0, bounds.start) + yaml + text.slice(bounds.end);
  return !isReadable(mended) && isReadable(text) ? undefined : { text: mended, repairs };
}

function isReadable(text: string): boolean {
  return !('level' in readFrontmatter(text));
}
