import { parse as parseToml } from 'smol-toml';
import { stringify } from 'yaml';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { locateFrontmatter, readFrontmatter } from '#shared/registry/skill-md/frontmatter.ts';

/** A command, a subagent or a rule, whichever agent's file it came from. */
export interface Document {
  fields: JsonObject;
  body: string;
}

export function readDocument(path: string, text: string): Document {
  if (path.endsWith('.toml')) return readToml(text);
  const bounds = locateFrontmatter(text);
  if ('level' in bounds) return { fields: {}, body: text.trim() };
  const frontmatter = readFrontmatter(text);
  const fields =
    'level' in frontmatter
      ? readByKeys(text.slice(bounds.start, bounds.end))
      : (frontmatter.document.toJS() as JsonObject);
  return { fields, body: text.slice(bounds.bodyStart).trim() };
}

export function writeDocument({ fields, body }: Document): string {
  const isEmpty = Object.values(fields).every((value) => value === undefined);
  return `${isEmpty ? '' : `---\n${stringify(fields, { lineWidth: 0 })}---\n\n`}${body}\n`;
}

/** Agents accept a header that is no YAML, such as one whose description has a colon in it. */
function readByKeys(header: string): JsonObject {
  const entries = header.split(/^(?=[\w-]+:)/m).flatMap((entry) => {
    const [, key, rest = ''] = /^([\w-]+):(.*)/s.exec(entry) ?? [];
    if (!key) return [];
    const alone = readFrontmatter(`---\n${entry}---\n`);
    const parsed: unknown = 'level' in alone ? undefined : alone.document.toJS();
    return [[key, isJsonObject(parsed) ? parsed[key] : rest.trim()]];
  });
  return Object.fromEntries(entries) as JsonObject;
}

/** Gemini CLI's commands and Codex's subagents are TOML. */
function readToml(text: string): Document {
  try {
    const { prompt, developer_instructions: instructions, ...fields } = parseToml(text);
    const body = [prompt, instructions].find((one) => typeof one === 'string') ?? '';
    return { fields, body: body.trim().replaceAll('{{args}}', () => '$ARGUMENTS') };
  } catch {
    return { fields: {}, body: text.trim() };
  }
}

/** Reads a list that may also be written as one text with commas. */
export function listIn(value: unknown): string[] | undefined {
  if (typeof value === 'string') return value.split(/,(?![^(]*\))/).map((item) => item.trim());
  return Array.isArray(value) ? value.map(String) : undefined;
}
