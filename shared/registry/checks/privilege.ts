import { isAlias, isScalar, isSeq, type ParsedNode } from 'yaml';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { nodeOf, readFrontmatter, textOf, type Frontmatter } from '../skill-md/frontmatter.ts';
import { repairSkillMd } from '../skill-md/repair.ts';
import { createCollector, placeOf, quote } from './collector.ts';
import type { TextFile } from './text-file.ts';

const READING_TOOL = /^(?:Read|Grep|Glob|LS|TodoWrite|AskUserQuestion)(?:\(|$)/;
/** Spaces and commas separate tools, but not inside the brackets of `Bash(git add:*)`. */
const TOOL = /(?:[^\s,(]|\([^)]*\)?)+/g;
/**
 * Claude Code runs whatever follows a fence's `!`, on that line or the next, and an inline command
 * of any number of lines. It looks for each form apart, so neither may swallow the other here.
 */
export const LOAD_TIME_COMMANDS = [
  /```!([^]*?)(?:```|$)/g,
  /(?<!\S)!`([^`]+)`/g,
  /(?<=\()!`([^`\n]+)`/g,
];

/** Reports what a SKILL.md, or a plugin's command, has the agent do without asking its user. */
export function checkPrivileges(file: TextFile): Finding[] {
  const { path } = file;
  // A plugin's command is stored as it was written, and a slip in it must not hide what it grants.
  const { text } = repairSkillMd(file.text);
  const frontmatter = readFrontmatter(text);
  const granted =
    'level' in frontmatter ? [] : [...checkTools(frontmatter), ...checkHooks(frontmatter, text)];
  return [...granted.map((found) => ({ ...found, path })), ...checkCommands(file)];
}

function valueOf({ map, document }: Frontmatter, key: string) {
  const node = nodeOf(map, key);
  return (isAlias(node) ? node.resolve(document) : node) as ParsedNode | undefined;
}

function checkTools(frontmatter: Frontmatter): Finding[] {
  const node = valueOf(frontmatter, 'allowed-tools');
  const nodes = (isSeq(node) ? node.items : node ? [node] : []).slice(0, 200);
  return nodes.flatMap((one) => {
    const place = frontmatter.placeOf(one.range[0]);
    const written = textOf(one, frontmatter.document) ?? '';
    return [...new Set(written.match(TOOL))].map((tool) =>
      finding(READING_TOOL.test(tool) ? 'privilege.reading-tool' : 'privilege.tool', place, {
        tool,
      }),
    );
  });
}

function checkHooks(frontmatter: Frontmatter, text: string): Finding[] {
  const node = valueOf(frontmatter, 'hooks');
  if (!node || (isScalar(node) && node.value === null)) return [];
  const [start, end] = node.range;
  const written = text.slice(frontmatter.start + start, frontmatter.start + end);
  const place = placeOf(SKILL_FILE, frontmatter.placeOf(start).line ?? 1, written);
  return [finding('privilege.hooks', place, { text: quote(written) })];
}

export function checkCommands(file: TextFile): Finding[] {
  const collector = createCollector();
  for (const form of LOAD_TIME_COMMANDS) {
    const report = collector.reporterFor(file);
    for (const { 0: matched, 1: text, index } of file.text.matchAll(form)) {
      report({ kind: 'privilege.command', text }, index, index + matched.length);
    }
  }
  return collector.findings();
}
