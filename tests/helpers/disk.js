import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';

/** Files as `zipOf` takes them, and links as `{link}`. */
export function writeTree(folder, files) {
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (typeof file.link === 'string') symlinkSync(file.link, join(folder, path));
    else writeFileSync(join(folder, path), file.content ?? file, { mode: file.mode });
  }
}

export function script(content) {
  return { content, mode: 0o100755 };
}

/** All under a folder, in the shape that `writeTree` takes. Links are not followed. */
export function readTree(folder, top = folder) {
  const entries = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isDirectory()) return Object.entries(readTree(path, top));
    if (stats.isSymbolicLink()) return [[relative(top, path), { link: readlinkSync(path) }]];
    const bytes = readFileSync(path);
    const content = bytes.includes(0) ? bytes : bytes.toString();
    return [[relative(top, path), stats.mode & 0o100 ? script(content) : content]];
  });
  return Object.fromEntries(entries);
}
