import { stringify } from 'yaml';
import { failure } from '../errors.ts';
import { aliasesOf, nodeOf, readFrontmatter, textOf } from './frontmatter.ts';

/** Replaces the frontmatter's `name` value in a valid SKILL.md, and leaves every other byte alone. */
export function renameSkillMd(text: string, name: string): string {
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) throw failure('invalid_request', { problems: frontmatter.message });

  const { document, map, start } = frontmatter;
  const node = nodeOf(map, 'name');
  if (!node || aliasesOf(document).some((alias) => alias.resolve(document) === node)) {
    throw failure('rename_impossible');
  }
  const from = start + node.range[0];
  // A block scalar's range takes in its last line break.
  const written = text.slice(from, start + node.range[1]).trimEnd();
  return text.slice(0, from) + spell(name, written) + text.slice(from + written.length);
}

/** Like `renameSkillMd`, for a skill that may have no name yet, as some agents allow. */
export function nameSkillMd(text: string, name: string): string {
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return text;

  const { document, map, start } = frontmatter;
  const node = nodeOf(map, 'name');
  if (textOf(node, document) === name) return text;
  if (node && node.range[0] < node.range[1]) return renameSkillMd(text, name);

  const [before, after] = [text.slice(0, start), text.slice(start)];
  const line = `name: ${spell(name, '')}`;
  const ending = before.endsWith('\r\n') ? '\r\n' : '\n';
  return (
    before + (node ? after.replace(/^name:(?:[ \t]+(?![ \t#]))?/m, line) : line + ending + after)
  );
}

/** Keeps the author's quotes, and adds some where a YAML reader would see a number or a boolean. */
function spell(name: string, written: string): string {
  const quote = /^["']/.exec(written)?.[0];
  return quote ? quote + name + quote : stringify(name, { compat: 'yaml-1.1' }).trimEnd();
}
