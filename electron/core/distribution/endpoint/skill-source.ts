import type { Resource } from '@modelcontextprotocol/server';
import {
  DIRECTORY_MIME_TYPE,
  type Skill,
  type SkillSource,
} from '@modelcontextprotocol/server/ext/skills';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { readFrontmatter } from '#shared/skill-md/frontmatter.ts';
import type { Database } from '../../database/connection.ts';
import { readBlob, readFile, readManifest } from '../../files/read.ts';
import { findServed, listServed, type Served } from '../served.ts';

const PAGE_SIZE = 100;

export function uriOf(name: string, path: string): string {
  return `skill://${name}/${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** The published skills as the skills extension reads them, straight from their manifests. */
export function skillSourceOf(db: Database): SkillSource {
  function locate(uri: string) {
    const [, name = '', written = ''] = /^skill:\/\/([^/]+)\/?(.*)$/.exec(uri) ?? [];
    const skill = findServed(db, name);
    const path = new URLSearchParams(`p=${written.replace(/[+&]/g, encodeURIComponent)}`).get('p');
    return { skill, path: path ?? '', files: readManifest(db, skill?.digest ?? null) };
  }

  function entryOf({ name, digest }: Served): Skill {
    const parsed = readFrontmatter(readFile(db, digest, SKILL_FILE).toString());
    return {
      uri: uriOf(name, SKILL_FILE),
      // Hosts compare it with the file field by field, so nothing is added.
      frontmatter: ('level' in parsed ? {} : parsed.document.toJS()) as Skill['frontmatter'],
      resources: readManifest(db, digest).map(({ path, sha256, size }) => ({
        uri: uriOf(name, path),
        digest: `sha256:${sha256}`,
        size,
      })),
    };
  }

  function list(cursor = '') {
    const later = listServed(db)
      .filter(({ name }) => name > cursor)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const page = later.slice(0, PAGE_SIZE);
    const nextCursor = later.length > PAGE_SIZE ? page.at(-1)?.name : undefined;
    return { skills: page.map(entryOf), nextCursor };
  }

  function get(uri: string) {
    const { skill, path } = locate(uri);
    return skill && path === SKILL_FILE ? entryOf(skill) : undefined;
  }

  function read(uri: string) {
    const { path, files } = locate(uri);
    const file = files.find((other) => other.path === path);
    if (!file) return undefined;
    const bytes = readBlob(db, file.sha256);
    return file.binary ? { bytes } : { text: bytes.toString() };
  }

  function readDirectory(uri: string) {
    const { skill, path, files } = locate(uri);
    const prefix = path && `${path}/`;
    const children = new Map<string, Resource>();
    for (const file of files.filter((other) => other.path.startsWith(prefix))) {
      const [name = '', deeper] = file.path.slice(prefix.length).split('/');
      const facts = deeper ? { mimeType: DIRECTORY_MIME_TYPE } : { size: file.size };
      children.set(name, { name, uri: uriOf(skill?.name ?? '', prefix + name), ...facts });
    }
    return children.size > 0 ? { resources: [...children.values()] } : undefined;
  }

  const listResources = () =>
    listServed(db).map(({ name, description }) => ({
      name,
      description,
      uri: uriOf(name, SKILL_FILE),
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
