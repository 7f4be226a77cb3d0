import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { catalogOperations } from '../../catalog/service.ts';
import type { Context } from '../../context.ts';
import { readBlob, readManifest } from '../../files/read.ts';
import { findServed } from '../served.ts';
import { uriOf } from './skill-source.ts';

const MAX_RESULTS = 20;
const annotations = { readOnlyHint: true, openWorldHint: false };

const textOf = (text: string) => ({ type: 'text' as const, text });
const refusal = (text: string) => ({ isError: true, content: [textOf(text)] });

/** For clients without the skills extension. */
export function addTools(server: McpServer, context: Context): void {
  server.registerTool(
    'search_skills',
    {
      description:
        'Finds approved skills: instructions for particular tasks. Read one that fits with read_skill.',
      inputSchema: z.object({
        query: z
          .string()
          .max(200)
          .optional()
          .describe('A few keywords. Leave out to list them all.'),
        offset: z.int().min(0).optional().describe('How many results to skip'),
      }),
      annotations,
    },
    ({ query, offset = 0 }) => search(context, query?.trim() || undefined, offset),
  );
  server.registerTool(
    'read_skill',
    {
      description: "Reads a skill's instructions and lists its files, or reads one of those files.",
      inputSchema: z.object({
        name: z.string().describe('As search_skills gave it'),
        path: z.string().optional().describe(`A file of the skill. The default is ${SKILL_FILE}.`),
      }),
      annotations,
    },
    ({ name, path }) => read(context, name, path?.replace(/^\.\//, '') || SKILL_FILE),
  );
}

function search(context: Context, q: string | undefined, offset: number) {
  const page = { limit: MAX_RESULTS, offset, sort_order: 'asc' } as const;
  const { data, meta } = catalogOperations.list(context, { ...page, q });
  const lines = data.map(({ name, description }) => `${name}: ${description.replace(/\s+/g, ' ')}`);
  if (meta.has_more) lines.push(`There are more, from offset ${offset + MAX_RESULTS}.`);
  return { content: [textOf(lines.join('\n') || 'No skill has all of these words. Try fewer.')] };
}

function read({ db }: Context, name: string, path: string) {
  const skill = findServed(db, name);
  if (!skill) return refusal(`There is no skill ${name}. Find one with search_skills.`);
  const files = readManifest(db, skill.digest);
  const listing = `The files of ${skill.name}:\n${files.map((file) => file.path).join('\n')}`;
  const file = files.find((other) => other.path === path);
  if (!file) return refusal(`There is no file ${path}. ${listing}`);

  const bytes = readBlob(db, file.sha256);
  const resource = {
    uri: uriOf(skill.name, path),
    blob: file.binary ? bytes.toString('base64') : '',
  };
  const content = file.binary ? { type: 'resource' as const, resource } : textOf(bytes.toString());
  const hasMore = path === SKILL_FILE && files.length > 1;
  return { content: hasMore ? [content, textOf(listing)] : [content] };
}
