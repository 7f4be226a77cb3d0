import { isAlias, isScalar, isSeq, type ParsedNode } from 'yaml';
import { SKILL_FILE } from '../files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { nodeOf, readFrontmatter, textOf, type Frontmatter } from '../skill-md/frontmatter.ts';
import { createCollector, placeOf, quote } from './collector.ts';

const READING_TOOL = /^(?:Read|Grep|Glob|LS|TodoWrite|AskUserQuestion)(?:\(|$)/;
/** Spaces and commas separate tools, but not inside the brackets of `Bash(git add:*)`. */
const TOOL = /(?:[^\s,(]|\([^)]*\)?)+/g;
const INLINE_COMMAND = /(?<![^\s(])!`([^`\n]+)`|```![ \t]*\r?\n([^]*?)(?:```|$)/g;

/** What a SKILL.md has the agent do without asking its user. */
export function checkPrivileges(text: string): Finding[] {
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return [];
  return [...checkTools(frontmatter), ...checkHooks(frontmatter, text), ...checkCommands(text)];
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

function checkCommands(text: string): Finding[] {
  const collector = createCollector();
  const report = collector.reporterFor({ path: SKILL_FILE, text });
  for (const { 0: matched, 1: inline, 2: fenced, index } of text.matchAll(INLINE_COMMAND)) {
    report({ kind: 'privilege.command', text: inline ?? fenced }, index, index + matched.length);
  }
  return collector.findings();
}
