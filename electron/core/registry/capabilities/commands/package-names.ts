import type { Action } from '../effects.ts';
import { known, unknown, type Value } from '../values.ts';

/** Reads a package's name, and whether one exact version is asked for, from how it is written. */
export type SpecReader = (spec: Value) => { name: Value; pinned: boolean };

const COMMIT = /[@#/][\da-f]{40}\b/;
const EXACT = /^=?v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?$/;
/** What a folder or a list of requirements brings in cannot be told from the command. */
export const UNNAMED = { name: unknown(), pinned: false };

function located(text: string): ReturnType<SpecReader> | undefined {
  if (/^(?:[.~/]|file:)|^[^:]*\.(?:whl|tgz|tar\.gz|deb|rpm)$/.test(text)) return UNNAMED;
  if (!/^(?:[a-z+]+:\/\/|github:|git@)/.test(text)) return undefined;
  const name = text.replace(/^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?/, '').split(/[@#]/, 1)[0] ?? '';
  return { name: known(name), pinned: COMMIT.test(text) };
}

export const pythonSpec: SpecReader = ({ text }) =>
  located(text) ?? {
    name: known(text.split(/[\s[<>=!~;@(]/, 1)[0] ?? ''),
    pinned: /^[^;]*(?:===?\s*|@)\d[\w.!+-]*\s*(?:$|[;,)\\ ])/.test(text) || COMMIT.test(text),
  };

export const isExactVersion = (range: string): boolean => EXACT.test(range) || COMMIT.test(range);

/** `name@version`, as npm, Go, Cargo and Homebrew write it. */
export const atSpec: SpecReader = ({ text }) => {
  const at = text.indexOf('@', 1);
  return (
    located(text) ?? {
      name: known(at < 0 ? text : text.slice(0, at)),
      pinned: at > 0 && isExactVersion(text.slice(at + 1)),
    }
  );
};

/** `name=version`, as apt, apk and conda write it. */
export const systemSpec: SpecReader = ({ text }) =>
  located(text) ?? {
    name: known(text.split(/[=<>]/, 1)[0] ?? ''),
    pinned: /(?<![<>])=\d[^*]*$/.test(text),
  };

/** A tag can be moved, so only a digest pins an image. */
export const imageSpec: SpecReader = ({ text }) => ({
  name: known(text.replace(/@.*|:[^/:]*$/, '')),
  pinned: text.includes('@sha256:'),
});

export const installs = (specs: Value[], read: SpecReader): Action[] =>
  specs.map((spec) => ({ kind: 'install', ...read(spec) }));
