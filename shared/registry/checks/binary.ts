import { finding, type Finding } from '../findings/finding.ts';
import { isSidecar } from './disguise.ts';
import { partsOf } from './parts.ts';
import type { CheckedFile } from './reading.ts';
import { isScript } from './script.ts';

/**
 * Reports the files that a reviewer cannot see in a diff, whether or not the checks could read
 * them.
 */
export function checkBinaries(files: CheckedFile[]): Finding[] {
  return files.flatMap((file) => [...checkBinary(file), ...checkPackedScripts(file)]);
}

function checkBinary(file: CheckedFile): Finding[] {
  const { path, binary, isOddText, format, obstacle } = file;
  if (!binary) return [];
  const kind = isScript(file) ? 'script' : isOddText && !format && !obstacle ? 'text' : 'file';
  return [finding(`binary.${kind}`, { path }, { path })];
}

/** A script is a warning wherever it is. One warning stands for all in an archive. */
function checkPackedScripts(file: CheckedFile): Finding[] {
  const { path, format, text } = file;
  const scripts = partsOf(file)
    .filter((part) => part.page === undefined && !isSidecar(part) && isScript(part))
    .map((part) => part.path);
  const unpackedName = path.replace(/\.gz$/i, '');
  const asUnpacked = {
    ...file,
    path: unpackedName,
    shebang: text?.startsWith('#!') ?? false,
    executable: false,
  };
  if (format?.name === 'gzip' && isScript(asUnpacked)) scripts.push(unpackedName);
  const [first] = scripts;
  if (first === undefined) return [];
  return [finding('binary.packed-scripts', { path }, { path, count: scripts.length, first })];
}
