import MarkdownIt from 'markdown-it';
import { extensionOf } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { resolveLink } from '../files/links.ts';
import { parentsOf } from '../files/portable-paths.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { locateFrontmatter } from '../skill-md/frontmatter.ts';
import type { TextFile } from './text-file.ts';

/** Markdown longer than this is data, and would take seconds to parse. */
const MAX_LENGTH = MB;
/** Matches a path such as `${CLAUDE_SKILL_DIR}/a.md` or `{name}.md`, which the agent fills in. */
const PLACEHOLDER = /[${<]/;

const markdown = new MarkdownIt({ html: true });

/** Reports the links and images of Markdown files that lead to none of `paths`. */
export function checkLinks(texts: TextFile[], paths: string[]): Finding[] {
  const known = new Set(['', ...paths, ...paths.flatMap(parentsOf)]);
  return texts
    .filter(({ path, text }) => extensionOf(path) === 'md' && text.length <= MAX_LENGTH)
    .flatMap(({ path, text }) =>
      linksIn(text).flatMap(({ address, line }) => {
        const target = markdown.normalizeLinkText(address);
        const linked = PLACEHOLDER.test(target) ? undefined : resolveLink(path, address);
        if (linked === undefined || (linked !== null && known.has(linked.replace(/\/$/, '')))) {
          return [];
        }
        const kind = linked === null ? 'link.outside' : 'link.missing';
        return finding(kind, { path, line }, { target });
      }),
    );
}

function linksIn(text: string): { address: string; line: number }[] {
  const bounds = locateFrontmatter(text);
  const bodyStart = 'level' in bounds ? 0 : bounds.bodyStart;
  const firstLine = text.slice(0, bodyStart).split('\n').length;

  const links = [];
  let line = firstLine;
  for (const block of markdown.parse(text.slice(bodyStart), {})) {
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
