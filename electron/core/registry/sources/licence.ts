import { hash } from 'node:crypto';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import { strictestOf } from '../licences/copying.ts';
import { LICENCE_FILE, readLicence } from '../licences/read.ts';
import { prefixOf } from '../packages/file-tree.ts';
import type { Offer, OfferedFile } from './contents.ts';
import type { BlobReader } from './snapshot.ts';

type Licence = Offer['licence'];

/**
 * Returns a function that gives an offer's own licence, or else that of the nearest folder above it.
 * That file is not copied into the offer, whose bytes stay upstream's own.
 */
export function licenceReader(all: (OfferedFile & { link?: string })[], read: BlobReader['read']) {
  const filed = all.filter(
    ({ path, link }) => link === undefined && LICENCE_FILE.test(fileNameOf(path)),
  );
  const byFolder = Map.groupBy(filed, ({ path }) => prefixOf(path));
  const above = new Map<string, Licence>();

  async function readAmong(prefix: string, files: OfferedFile[]): Promise<Licence> {
    const texts = new Map<string, string>();
    for (const { path, id, text } of files.filter(({ size }) => size <= MB)) {
      texts.set(path, text ?? (await read(id)).toString());
    }
    const listed = files.map((file) => ({
      ...file,
      executable: false,
      binary: false,
      shebang: false,
    }));
    const licence = await readLicence(listed, (path) => texts.get(path));
    if (licence.path === undefined) return licence;
    const terms = licence.name ? undefined : hashOfTerms(texts.get(licence.path) ?? '');
    return { ...licence, path: prefix + licence.path, terms };
  }

  async function ownOrAbove({
    kind,
    path: folder,
    files,
  }: Omit<Offer, 'licence'>): Promise<Licence> {
    const states = ({ path }: OfferedFile) =>
      path === SKILL_FILE || isMainFile(kind, path) || LICENCE_FILE.test(path);
    const own = await readAmong(folder && `${folder}/`, files.filter(states));
    const prefixes = ['', ...parentsOf(`${folder}/`).map((parent) => `${parent}/`)];
    const prefix = prefixes.findLast((one) => byFolder.has(one));
    if (own.path !== undefined || prefix === undefined) return own;

    const inFolder = (byFolder.get(prefix) ?? []).map((file) => ({
      ...file,
      path: fileNameOf(file.path),
    }));
    const licence = above.get(prefix) ?? (await readAmong(prefix, inFolder));
    above.set(prefix, licence);
    return licence;
  }

  /** A plugin's skills may each have a licence file, and the strictest terms count. */
  return async (offer: Omit<Offer, 'licence'>): Promise<Licence> => {
    const whole = await ownOrAbove(offer);
    if (offer.kind === 'skill') return whole;
    const stated = whole.path === undefined ? [] : [whole];
    const paths = new Set(offer.files.map(({ path }) => path));
    for (const file of offer.files) {
      const path = fileNameOf(file.path);
      if (!LICENCE_FILE.test(path) || !paths.has(prefixOf(file.path) + SKILL_FILE)) continue;
      stated.push(await readAmong(prefixOf(file.source ?? file.path), [{ ...file, path }]));
    }
    return strictestOf(stated) ?? whole;
  };
}

/** A new year, or lines that are wrapped anew, change no terms. */
function hashOfTerms(text: string): string {
  return hash('sha256', text.replace(/\b(?:19|20)\d\d\b|[\s\p{P}]/gu, '')).slice(0, 16);
}

export function isSameLicence(a: Licence, b: Licence): boolean {
  return a.name === b.name && a.copying === b.copying && a.terms === b.terms;
}
