import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '#core/platform/database/connection.ts';
import { unlessDamaged } from '#core/platform/database/damage.ts';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import { renameWithRetries } from '#core/platform/disk/rename.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import type { Served } from '#core/registry/catalog/served.ts';
import { MARKETPLACE_NAME } from '#shared/delivery/channels/schemas.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { runGit } from './git.ts';

type File = [path: string, content: string | Buffer, executable?: boolean];

/** With a fixed author and date, the same skills give the same commit. */
const COMMIT = `commit refs/heads/main
committer Skilldesk <> 946684800 +0000
data <<END
Published skills
END
`;

/**
 * Builds a repository of one commit, in a worker, and returns the commit. Each state of the catalog
 * gets a new one, so that no object of a withdrawn skill is there to be fetched.
 */
export async function buildMarketplace(
  db: Database,
  { folder, skills }: { folder: string; skills: Served[] },
): Promise<string> {
  const partial = `${folder}.partial`;
  const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  for (const leftover of [folder, partial]) remove(leftover);
  mkdirSync(partial, { recursive: true });
  try {
    await runGit(['init', '--bare', '--template=', partial]);
    await runGit(['-C', partial, 'symbolic-ref', 'HEAD', 'refs/heads/main']);
    await runGit(['-C', partial, 'fast-import', '--done'], commandsFor(filesOf(db, skills)));
    const commit = await runGit(['-C', partial, 'rev-parse', 'HEAD']);
    renameWithRetries(partial, folder);
    return commit.trim();
  } catch (error) {
    // Git does not always say that the disk is the cause. If it is, this throws the system's error.
    if (!asFailure(error)) writeFileSync(join(partial, 'probe'), randomBytes(MB));
    throw error;
  } finally {
    remove(partial);
  }
}

function* filesOf(db: Database, skills: Served[]): Generator<File> {
  const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
  // Claude Code updates a plugin only when its version changes, and a name may be given to a new skill.
  const pluginOf = ({ name, version, digest, description }: Served) => ({
    name,
    version: `${version}.0.0+${digest.slice(0, 8)}`,
    description,
  });
  const plugins = [];
  for (const skill of skills) {
    const plugin = `plugins/${skill.name}`;
    const files = unlessDamaged(() => [...skillFilesOf(db, skill, plugin)]);
    if (!files) continue;
    yield [`${plugin}/.claude-plugin/plugin.json`, json(pluginOf(skill))];
    yield* files;
    plugins.push({ ...pluginOf(skill), source: `./${plugin}` });
  }
  const about = {
    name: MARKETPLACE_NAME,
    owner: { name: 'Skilldesk' },
    description: 'Approved skills',
  };
  yield ['.claude-plugin/marketplace.json', json({ ...about, plugins })];
  yield ['.gitattributes', '* -text -ident -filter -working-tree-encoding\n'];
}

function* skillFilesOf(db: Database, { name, digest }: Served, plugin: string): Generator<File> {
  for (const { path, sha256, executable } of readManifest(db, digest)) {
    // A .gitattributes deeper down would overrule ours, and could change bytes as they are checked
    // out.
    if (fileNameOf(path).toLowerCase() === '.gitattributes') continue;
    // At a plugin's root, a skill's `hooks` folder or `.mcp.json` would take effect.
    yield [`${plugin}/skills/${name}/${path}`, readBlob(db, sha256), executable];
  }
}

/** A stored path holds no quote, backslash or line break, so none needs escaping. */
function* commandsFor(files: Iterable<File>): Generator<string | Buffer> {
  yield COMMIT;
  for (const [path, content, executable] of files) {
    const mode = executable ? '100755' : '100644';
    yield `M ${mode} inline ${path}\ndata ${Buffer.byteLength(content)}\n`;
    yield content;
    yield '\n';
  }
  yield 'done\n';
}
