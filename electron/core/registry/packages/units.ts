import { asPrefix } from '#shared/registry/plugins/files.ts';
import { isSkillFile } from '#shared/registry/plugins/find-skills.ts';
import { isPluginIndex } from '#shared/registry/plugins/formats.ts';
import type { Unit } from '#shared/registry/plugins/unit-types.ts';
import { findUnits } from '#shared/registry/plugins/units.ts';
import type { FileTree, TreeFile } from './file-tree.ts';
import { followLinks, type Placed } from './links.ts';

interface Options<File> {
  plugins: boolean;
  /** Says whether a file can be kept. The others are listed in `files`, and are in no unit. */
  isKept: (file: File) => boolean;
}

/** Follows the links among some files of a tree, and says which skills and plugins they then hold. */
export async function findLinkedUnits<File extends TreeFile>(
  tree: FileTree<File>,
  given: File[],
  { plugins, isKept }: Options<File>,
) {
  const options = {
    plugins: plugins && given.some(({ path }) => isPluginIndex(path)),
    skipsSkillNames: true,
  };
  const roots =
    options.plugins && given.some(({ link }) => link !== undefined)
      ? await pluginRootsOf(tree, given)
      : [];
  const followed = followLinks(tree, given, roots);
  const read = (file: Placed<File>) => tree.read({ ...file, path: file.source });
  const { units, findings } = await findUnits(followed.files.filter(isKept), read, options);
  return { ...followed, units: withoutLinkedCopies(units), findings, read };
}

/** A link's place shows whether it is in a plugin, before it is followed. */
async function pluginRootsOf<File extends TreeFile>(tree: FileTree<File>, files: File[]) {
  const read = async (file: File) => (file.link === undefined ? tree.read(file) : new Uint8Array());
  const { units } = await findUnits(files, read, { plugins: true, skipsSkillNames: true });
  return units.flatMap(({ kind, path }) => (kind === 'plugin' ? asPrefix(path) : []));
}

/** A skill that a plugin links to is a part of that plugin, and no item of its own. */
function withoutLinkedCopies<File extends { source: string }>(units: Unit<File>[]): Unit<File>[] {
  const plugins = units.filter(({ kind }) => kind === 'plugin');
  const inPlugins = new Set(
    plugins.flatMap(({ files }) => [...files.values()].map(({ source }) => source)),
  );
  const isPart = ({ files }: Unit<File>) =>
    [...files].some(([path, { source }]) => isSkillFile(path) && inPlugins.has(source));
  return plugins.length === 0
    ? units
    : units.filter((unit) => unit.kind === 'plugin' || !isPart(unit));
}
