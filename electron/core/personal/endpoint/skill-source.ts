import type { Resource } from '@modelcontextprotocol/server';
import {
  DIRECTORY_MIME_TYPE,
  type Skill,
  type SkillSource,
} from '@modelcontextprotocol/server/ext/skills';
import { unlessDamaged } from '#core/platform/database/damage.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { readFrontmatter } from '#shared/registry/skill-md/frontmatter.ts';
import { uriOf, type Offer, type OfferedSkill } from './offered-skills.ts';

const PAGE_SIZE = 100;

/** Returns the offered skills as the skills extension reads them. */
export function skillSourceOf(offer: Offer): SkillSource {
  function locate(uri: string) {
    const skill = offer.find(/^skill:\/\/([^/]+)/.exec(uri)?.[1] ?? '');
    const root = `skill://${skill?.root ?? ''}/`;
    if (!skill || !`${uri}/`.startsWith(root)) return undefined;
    const written = uri.slice(root.length).replace(/[+&]/g, encodeURIComponent);
    return { skill, path: new URLSearchParams(`p=${written}`).get('p') ?? '' };
  }

  function list(cursor = '') {
    const later = offer
      .all()
      .filter(({ root }) => root > cursor)
      .sort((a, b) => (a.root < b.root ? -1 : 1));
    const page = later.slice(0, PAGE_SIZE);
    const nextCursor = later.length > PAGE_SIZE ? page.at(-1)?.root : undefined;
    return {
      skills: page.flatMap((skill) => unlessDamaged(() => entryOf(skill)) ?? []),
      nextCursor,
    };
  }

  function get(uri: string) {
    const found = locate(uri);
    return found?.path === SKILL_FILE ? entryOf(found.skill) : undefined;
  }

  function read(uri: string) {
    const { skill, path } = locate(uri) ?? {};
    const file = skill?.files().find((other) => other.path === path);
    if (!skill || !file) return undefined;
    const bytes = skill.read(file.path);
    return file.binary ? { bytes } : { text: bytes.toString() };
  }

  function readDirectory(uri: string) {
    const { skill, path = '' } = locate(uri) ?? {};
    if (!skill) return undefined;
    const prefix = path && `${path}/`;
    const children = new Map<string, Resource>();
    for (const file of skill.files().filter((other) => other.path.startsWith(prefix))) {
      const [name = '', deeper] = file.path.slice(prefix.length).split('/');
      const facts = deeper ? { mimeType: DIRECTORY_MIME_TYPE } : { size: file.size };
      children.set(name, { name, uri: uriOf(skill, prefix + name), ...facts });
    }
    return children.size > 0 ? { resources: [...children.values()] } : undefined;
  }

  const listResources = () =>
    offer.all().map((skill) => ({
      name: skill.handle,
      description: skill.description,
      uri: uriOf(skill, SKILL_FILE),
      mimeType: 'text/markdown',
    }));

  return {
    list: ({ cursor }) => Promise.resolve(list(cursor)),
    get: (uri) => Promise.resolve(get(uri)),
    read: (uri) => Promise.resolve(read(uri)),
    readDirectory: (uri) => Promise.resolve(readDirectory(uri)),
    listResources: () => Promise.resolve(listResources()),
  };
}

function entryOf(skill: OfferedSkill): Skill {
  const parsed = readFrontmatter(skill.read(SKILL_FILE).toString());
  return {
    uri: uriOf(skill, SKILL_FILE),
    // Hosts compare the frontmatter with the file field by field, so nothing is added.
    frontmatter: ('level' in parsed ? {} : parsed.document.toJS()) as Skill['frontmatter'],
    resources: skill.files().map(({ path, sha256, size }) => ({
      uri: uriOf(skill, path),
      digest: `sha256:${sha256}`,
      size,
    })),
  };
}
