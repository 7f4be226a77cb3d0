import { isNode, visit, type YAMLMap } from 'yaml';
import { lineCounter } from '#shared/registry/checks/text-file.ts';
import { readFrontmatter } from '#shared/registry/skill-md/frontmatter.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import type { Effect } from '../effects.ts';
import { startedBy } from './started-commands.ts';

/** The hooks and servers that a skill, a command or a subagent declares in its frontmatter. */
export function readFrontmatterHooks(source: string): Effect[] {
  if (!/hooks|mcpServers/.test(source)) return [];
  const { text } = repairSkillMd(source);
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return [];
  const { document, map, start } = frontmatter;
  const entries: YAMLMap[] = [];
  const declared = ['hooks', 'mcpServers'].map((key): unknown => map.get(key, true)).filter(isNode);
  // An alias may lead anywhere in the frontmatter.
  const hasAlias = /[\s[,]\*\w/.test(text.slice(start, frontmatter.end));
  for (const root of hasAlias && declared.length > 0 ? [map] : declared) {
    visit(root, { Map: (_, entry) => void entries.push(entry) });
  }
  return entries.flatMap((entry) => {
    const nodeAt = (key: string): unknown => entry.get(key, true);
    const valueOf = (key: string): unknown => {
      const node = nodeAt(key);
      return isNode(node) ? node.toJS(document) : undefined;
    };
    return startedBy(valueOf).map(({ key, action }) => {
      const node = nodeAt(key);
      const offset = (isNode(node) && node.range?.[0]) || 0;
      return { ...action, line: lineCounter(text)(start + offset) };
    });
  });
}
