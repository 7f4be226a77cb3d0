import { readFile, readManifest } from '#core/platform/files/read.ts';
import type { CatalogDetail, CatalogQuery } from '#shared/registry/catalog/routes.ts';
import { failure } from '#shared/registry/errors.ts';
import { KIND_READERS } from '#shared/registry/kinds/readers.ts';
import type { TagQuery } from '#shared/registry/skills/organize-schemas.ts';
import { cardOf } from '../cards/on-demand.ts';
import type { Context } from '../context.ts';
import { storedTextsOf } from '../files/texts.ts';
import { isSlowSearch } from '../search/dispatch.ts';
import { exportVersion } from '../skills/history.ts';
import { listPublished, listPublishedTags, requirePublished } from './published.ts';

export const catalogOperations = { list, tags, get, file, export: exportSkill };

async function list({ db, workers }: Context, query: CatalogQuery) {
  return isSlowSearch(db, query)
    ? workers.readers.run('listPublished', query)
    : listPublished(db, query);
}

function tags({ db }: Context, query: TagQuery) {
  return listPublishedTags(db, query);
}

async function get(context: Context, id: string): Promise<CatalogDetail> {
  const { db } = context;
  const skill = requirePublished(db, id);
  const instructions = KIND_READERS[skill.kind].instructionsOf(storedTextsOf(db, skill.manifest));
  const card = await cardOf(context, skill.manifest);
  return { ...skill, ...card, instructions, assets: readManifest(db, skill.manifest) };
}

function file({ db }: Context, id: string, path: string, wanted?: number): Buffer {
  const { name, version, manifest } = requirePublished(db, id);
  if (wanted !== undefined && wanted !== version) {
    throw failure('version_not_found', { name, version: wanted });
  }
  return readFile(db, manifest, path);
}

function exportSkill(context: Context, id: string) {
  return exportVersion(context, id, requirePublished(context.db, id).version);
}
