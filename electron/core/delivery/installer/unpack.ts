import { describeFile, digestOf, type LoadedFile } from '#core/platform/files/content.ts';
import { listZip } from '#core/registry/packages/zip.ts';
import { failure } from '#shared/delivery/errors.ts';
import { JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { checkPaths } from '#shared/registry/files/portable-paths.ts';

/** Unpacks a downloaded version. The registry is not trusted to have checked the paths. */
export async function unpack(
  zip: Buffer,
  { name, digest }: { name: string; digest: string },
): Promise<LoadedFile[]> {
  const entries = await listZip(zip);
  const path =
    entries.find((entry) => entry.special || JUNK_FILE.test(entry.path))?.path ??
    checkPaths(entries.map((entry) => entry.path))[0]?.path;
  if (path !== undefined) throw failure('install_path_refused', { name, path });

  const files = [];
  for (const entry of entries) {
    files.push(describeFile(entry.path, await entry.read(), entry.executable ?? false));
  }
  if (digestOf(files) !== digest) throw failure('install_digest_mismatch', { name });
  return files;
}
