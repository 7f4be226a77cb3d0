import MarkdownIt from 'markdown-it';
import { extensionOf } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { resolveLink } from '../files/links.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { locateFrontmatter } from '../skill-md/frontmatter.ts';
import type { SkillPaths } from './skill-paths.ts';
import type { TextFile } from './text-file.ts';

/** Markdown past these limits, for a file and for a skill, is data and would take seconds to parse. */
const LIMIT = { file: MB, parsed: 2 * MB, findings: 1000 };
/** Matches a path such as `${CLAUDE_SKILL_DIR}/a.md` or `{name}.md`, which the agent fills in. */
const PLACEHOLDER = /[${<[*…]|\.{3}|path\/to\/|^(?:url|link|path|href|\w+[_-](?:url|link))$/i;
/** A template's links are meant for the place that it is copied to. */
const TEMPLATE = /(?:^|[/_.-])templates?(?:\/|\.md$)/i;
/** Finds the start of every link's address, and of some things that only look like one. */
const ADDRESS = /\](?:\(|:)\s{0,8}(?:<([^>\n]{0,500})|([^\s)]{0,500}))/g;

let parser: InstanceType<typeof MarkdownIt> | undefined;
const markdown = () => (parser ??= createParser());

/** Makes a parser that leaves alone the paragraphs which can hold no link. */
function createParser() {
  const created = new MarkdownIt({ html: true });
  created.core.ruler.before('inline', 'without_links', ({ tokens }) => {
    for (const token of tokens) if (!token.content.includes('[')) token.content = '';
  });
  return created;
}

/** Reports the links and images of Markdown files that lead to nothing in the skill. */
export function checkLinks(texts: TextFile[], paths: SkillPaths): Finding[] {
  const findings: Finding[] = [];
  let room = LIMIT.parsed;
  for (const { path, text } of texts) {
    if (extensionOf(path) !== 'md' || TEMPLATE.test(path)) continue;
    if (text.length > Math.min(LIMIT.file, room) || !mayHaveDeadLink({ path, text }, paths)) {
      continue;
    }
    room -= text.length;
    for (const { address, line } of linksIn(text)) {
      const found = checkLink(address, { path, line }, paths);
      if (found && findings.push(found) === LIMIT.findings) return findings;
    }
  }
  return findings;
}

/** Parsing takes far longer than all the other checks, so it waits for a link that may be dead. */
function mayHaveDeadLink({ path, text }: TextFile, paths: SkillPaths): boolean {
  const addresses = Array.from(
    text.matchAll(ADDRESS),
    ([, bracketed, bare]) => bracketed ?? bare ?? '',
  );
  return [...new Set(addresses)].some((address) => checkLink(address, { path }, paths));
}

function checkLink(address: string, place: Place & { path: string }, paths: SkillPaths) {
  const linked = resolveLink(place.path, address);
  const file = linked?.replace(/\/$/, '');
  if (linked === undefined || (file !== undefined && paths.has(file))) return undefined;
  const actual = file && paths.inOtherCase(file);
  if (actual) return finding('link.case', place, { target: file, actual });
  const target = markdown().normalizeLinkText(address).replace(/#.*/, '');
  if (PLACEHOLDER.test(target)) return undefined;
  return finding(linked === null ? 'link.outside' : 'link.missing', place, { target });
}

function linksIn(text: string): { address: string; line: number }[] {
  const bounds = locateFrontmatter(text);
  const bodyStart = 'level' in bounds ? 0 : bounds.bodyStart;
  const firstLine = text.slice(0, bodyStart).split('\n').length;

  const links = [];
  let line = firstLine;
  for (const block of markdown().parse(text.slice(bodyStart), {})) {
    // A table's cells have no place of their own, and keep their row's.
    if (block.map) line = firstLine + block.map[0];
    for (const token of block.children ?? []) {
      const address = token.attrGet('href') ?? token.attrGet('src');
      if (address !== null) links.push({ address: String(address), line });
      if (token.type === 'softbreak' || token.type === 'hardbreak') line += 1;
    }
  }
  return links;
}
