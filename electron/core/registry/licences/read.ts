import { SKILL_FILE, type SkillFile } from '#shared/platform/files/manifest.ts';
import { shorten } from '#shared/platform/template.ts';
import type { Card, Licence } from '#shared/registry/capabilities/card.ts';
import { isScript } from '#shared/registry/checks/script.ts';
import { fieldOf, readManifests } from '#shared/registry/plugins/manifest.ts';
import { nodeOf, readFrontmatter, textOf } from '#shared/registry/skill-md/frontmatter.ts';
import { prefixOf } from '../packages/file-tree.ts';
import { strictestOf } from './copying.ts';
import { readLicenceName } from './names.ts';
import { readLicenceText } from './texts.ts';

type ReadText = (path: string) => string | undefined;
type ListedFile = Omit<SkillFile, 'sha256'>;

/** Only at the top: one further down belongs to a font or a library that the skill carries. */
export const LICENCE_FILE = /^(?:(?:un)?licen[cs]e|copying)(?:[-_.][\w.-]*)?$/i;
const POINTS_TO_FILE = /licen[cs]e|copying|\bfile\b/i;
const SPDX_HEADER = /SPDX-License-Identifier:[ \t]*([\w.+() -]{1,200})/;
/** How far into a file its header may stand. */
const HEADER_LENGTH = 2000;
const MAX_NAME_LENGTH = 80;

/**
 * Says what licence a skill states, in its frontmatter or manifest, a licence file or SPDX headers. Where these
 * disagree, the strictest counts. `readText` is asked only for the files that matter.
 */
export async function readLicence(files: ListedFile[], readText: ReadText): Promise<Licence> {
  const declared =
    (await fromFrontmatter(readText(SKILL_FILE) ?? '')) ?? (await fromManifest(files, readText));
  const filed = files
    .filter((file) => LICENCE_FILE.test(file.path) && !isScript({ ...file, executable: false }))
    .map(({ path }) => ({ ...readLicenceText(readText(path) ?? ''), path, line: 1 }));

  const defers = filed.length > 0 && declared && pointsToFile(declared);
  const stated = declared && !defers ? [declared, ...filed] : filed;
  return strictestOf(stated) ?? (await fromHeaders(files, readText)) ?? { copying: 'unknown' };
}

/**
 * A skill that states no licence of its own has that of its repository. What one skill of a plugin
 * states does not cover the rest of the plugin, so the stricter of the two counts.
 */
export function withRepositoryLicence<Read extends Pick<Card, 'licence' | 'parts'>>(
  read: Read,
  inherited: Licence | undefined,
): Read {
  const { licence, parts = [] } = read;
  const isOfPart = parts.some(
    ({ type, path }) =>
      type === 'skill' && prefixOf(path) && licence?.path?.startsWith(prefixOf(path)),
  );
  if (licence && inherited && isOfPart) {
    return { ...read, licence: strictestOf([licence, inherited]) };
  }
  const statesNone =
    !licence?.path ||
    licence.inherited === true ||
    (licence.path === SKILL_FILE && pointsToFile(licence));
  return statesNone ? { ...read, licence: inherited ?? licence } : read;
}

/** Words such as "See LICENSE.txt" state nothing themselves, and leave it to the file. */
function pointsToFile({ copying, name = '' }: Licence): boolean {
  return copying === 'unknown' && POINTS_TO_FILE.test(name);
}

async function fromFrontmatter(text: string): Promise<Licence | undefined> {
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return undefined;
  const node = nodeOf(frontmatter.map, 'license');
  const words = textOf(node, frontmatter.document)?.trim();
  if (!node || !words) return undefined;
  return { ...(await readWords(words)), ...frontmatter.placeOf(node.range[0]) };
}

async function fromManifest(files: ListedFile[], read: ReadText): Promise<Licence | undefined> {
  const field = fieldOf(readManifests({ paths: files.map(({ path }) => path), read }), 'license');
  return field && { ...(await readWords(field.text)), ...field.place };
}

/** A header speaks for its own file. So it takes one in SKILL.md, or one in every script. */
async function fromHeaders(files: ListedFile[], readText: ReadText) {
  async function headerOf(path: string): Promise<Licence | undefined> {
    const start = readText(path)?.slice(0, HEADER_LENGTH) ?? '';
    // In a fenced block it belongs to an example.
    const match = SPDX_HEADER.exec(start.split('```', 1).join(''));
    if (!match?.[1]) return undefined;
    const line = start.slice(0, match.index).split('\n').length;
    return { ...(await readWords(match[1].replace(/--$/, '').trim())), path, line };
  }

  const own = await headerOf(SKILL_FILE);
  if (own) return own;
  const headers = [];
  for (const { path } of files.filter(isScript)) {
    const header = await headerOf(path);
    if (!header) return undefined;
    headers.push(header);
  }
  return strictestOf(headers);
}

async function readWords(words: string): Promise<Licence> {
  const firstSentence = words.replace(/\s+/g, ' ').replace(/\. .*/, '');
  const name = shorten(firstSentence, MAX_NAME_LENGTH);
  return (await readLicenceName(words)) ?? { name, ...readLicenceText(words) };
}
