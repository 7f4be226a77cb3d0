import { combine, literal, mapText, type Things } from '../program/things.ts';
import { concat, GAP } from '../values.ts';
import { argument, type Rule, type Where } from './rules.ts';

/** The folder of the running script. Its parents count as the skill's too. */
export const OWN_FOLDER = './.';
export const OWN_FILE = `${OWN_FOLDER}/${GAP}`;

/** A part that is absolute starts again, unless `isPlain`, as with Node's `join`. */
export function joinPaths(parts: Things[], isPlain = false): Things {
  if (parts.length === 0) return literal('.');
  // Code that is given no path does not get this far.
  if (parts[0]?.length === 0) return [];
  return combine(parts, (left, right) => {
    if (!left.text || (!isPlain && /^[/~]/.test(right.text))) return right;
    const text =
      left.text === OWN_FOLDER ? right.text.replace(/^(?:\.\.(?:\/|$))+/, '') : right.text;
    if (left.text === '.' && /^\u{a66e}(?:$|\/)/u.test(text) && !isPlain) return right;
    return text ? concat([left, { ...right, text }], '/') : left;
  });
}

export function folderOf(paths: Things): Things {
  return mapText(paths, (path) => {
    if (path === OWN_FOLDER || path === GAP) return path;
    const slash = path.lastIndexOf('/');
    return slash < 0 ? (path.includes(GAP) ? GAP : '.') : path.slice(0, slash) || '/';
  });
}

export function fileNameIn(paths: Things): Things {
  return mapText(paths, (path) => path.slice(path.lastIndexOf('/') + 1));
}

export const constant =
  (text: string): Rule =>
  () =>
    literal(text);

export function parentOf(...places: Where): Rule {
  return (call) => folderOf(argument(call, ...places));
}

/** What a listing of a folder holds. */
export function inside(...places: Where): Rule {
  return (call) => mapText(argument(call, ...places), (path) => `${path}/${GAP}`);
}
