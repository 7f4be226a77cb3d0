import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { catalogOperations } from '#core/registry/catalog/service.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { Context } from '../context.ts';
import { uriOf, type Offer } from './offered-skills.ts';

const MAX_RESULTS = 20;
const annotations = { readOnlyHint: true, openWorldHint: false };

const textOf = (text: string) => ({ type: 'text' as const, text });
const refusal = (text: string) => ({ isError: true, content: [textOf(text)] });

/** Adds tools that read skills, for clients without the skills extension. */
export function addTools(server: McpServer, context: Context, offer: Offer): void {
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
    ({ query, offset = 0 }) => search(context, offer, query?.trim() || undefined, offset),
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
    ({ name, path }) => read(offer, name, path?.replace(/^\.\//, '') || SKILL_FILE),
  );
}

/** A member's private skills come first, all on the first page. */
async function search(context: Context, offer: Offer, q: string | undefined, offset: number) {
  const page = { limit: MAX_RESULTS, offset, sort_order: 'asc' } as const;
  const { data, meta } = await catalogOperations.list(context, { ...page, q });
  const words = q?.toLowerCase().split(/\s+/) ?? [];
  const lineOf = (name: string, description: string) =>
    `${name}: ${description.replace(/\s+/g, ' ')}`;
  const own = (offset === 0 ? offer.own() : [])
    .map(({ handle, description }) => lineOf(handle, description))
    .filter((line) => words.every((word) => line.toLowerCase().includes(word)))
    .map((line) => `${line} (private, not reviewed)`);
  const lines = [...own, ...data.map(({ name, description }) => lineOf(name, description))];
  if (meta.has_more) lines.push(`There are more, from offset ${offset + MAX_RESULTS}.`);
  return { content: [textOf(lines.join('\n') || 'No skill has all of these words. Try fewer.')] };
}

function read(offer: Offer, name: string, path: string) {
  const skill = offer.find(name);
  if (!skill) return refusal(`There is no skill ${name}. Find one with search_skills.`);
  const files = skill.files();
  const listing = `The files of ${skill.handle}:\n${files.map((file) => file.path).join('\n')}`;
  const file = files.find((other) => other.path === path);
  if (!file) return refusal(`There is no file ${path}. ${listing}`);

  const bytes = skill.read(path);
  const resource = {
    uri: uriOf(skill, path),
    blob: file.binary ? bytes.toString('base64') : '',
  };
  const content = file.binary ? { type: 'resource' as const, resource } : textOf(bytes.toString());
  const hasMore = path === SKILL_FILE && files.length > 1;
  return { content: hasMore ? [content, textOf(listing)] : [content] };
}
