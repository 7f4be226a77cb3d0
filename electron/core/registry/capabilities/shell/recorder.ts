import type { Action, Effect } from '../effects.ts';
import { isOutside, normalizePath } from '../targets.ts';
import { concat, contentOf, derivedFrom, GAP, type Value } from '../values.ts';

/** The script's own folder. It is `.` once normalized, and a `cd` does not move it. */
export const SCRIPT_FOLDER = './.';
const BESIDE_SCRIPT = /^\.\/\.(?:[/\\]\.\.?)*(?=[/\\]|$)/;

/** Collects a script's effects, each once, with its paths taken from the folder that it is in. */
export class Recorder {
  folder = '.';
  readonly #effects = new Map<string, Effect>();
  /** What the script put into each file, until it runs that file. */
  readonly #contents = new Map<string, Value>();
  readonly #firstLines = new Map<string, number>();

  get effects(): Effect[] {
    return [...this.#effects.values()];
  }

  add(line: number, actions: Action[]): void {
    for (const action of actions) {
      const effect = this.#place(this.#placeContent(action), line);
      for (const one of [effect, ...this.#follow(effect)]) {
        this.#effects.set(JSON.stringify(one), one);
      }
    }
  }

  /** Notes where a text of several lines begins, so that code in it gets its true lines. */
  noteText({ text }: Value, line: number): void {
    if (text.includes('\n')) this.#firstLines.set(text, line);
  }

  changeFolder(path: Value): void {
    const { text } = this.resolve(path);
    this.folder = text.length < 500 && text !== '-' ? text : '.';
  }

  resolve(path: Value): Value {
    const { text } = path;
    const isFixed = isOutside(text) || text.startsWith(GAP) || BESIDE_SCRIPT.test(text);
    if (this.folder === '.' || text === '-' || (isFixed && !text.startsWith('..'))) return path;
    return { ...path, text: `${this.folder}/${text}` };
  }

  /** A script that writes a file and then runs it runs code that it builds. */
  #follow(effect: Effect): Effect[] {
    if (effect.kind !== 'write' && effect.kind !== 'run-file') return [];
    const { text, origins = [] } = effect.path;
    // A path that is all unknown is known again by the variable that it comes from.
    const isVariable = text === GAP && origins.length === 1 && origins[0]?.kind === 'variable';
    if (text === GAP && !isVariable) return [];
    const key = isVariable ? `$${origins[0]?.name}` : normalizePath(text);
    const earlier = this.#contents.get(key);
    if (effect.kind === 'write') {
      if (effect.data) {
        this.#contents.set(key, earlier ? concat([earlier, effect.data]) : effect.data);
      }
      return [];
    }
    if (!earlier) return [];
    this.#contents.delete(key);
    const { line } = effect;
    // What was copied or downloaded to a known path is followed across the whole skill instead.
    if (earlier.text === GAP) return isVariable ? [{ kind: 'dynamic', code: earlier, line }] : [];
    const language = /\.(py|[cm]?js|ps1|rb|pl)$/.exec(text)?.[1] ?? 'shell';
    return [
      { kind: 'dynamic', line },
      this.#place({ kind: 'code', language, source: earlier }, line),
    ];
  }

  /** A file that was read by a relative path may be one of this folder, or of an earlier one. */
  #placeContent(action: Action): Action {
    if (this.folder === '.' || this.folder.startsWith(GAP)) return action;
    const place = (value: Value): Value => {
      const files = (value.origins ?? []).filter(({ kind }) => kind === 'file');
      const here = files.map(({ name }) => contentOf(this.resolve({ text: name })));
      return { ...derivedFrom(value, ...here), text: value.text };
    };
    if ('data' in action && action.data) return { ...action, data: place(action.data) };
    if ('code' in action && action.code) return { ...action, code: place(action.code) };
    return action;
  }

  #place(action: Action, line: number): Effect {
    if (action.kind === 'code') {
      const first = this.#firstLines.get(action.source.text);
      return first ? { ...action, line: first, keepsLines: true } : { ...action, line };
    }
    if (!('path' in action)) return { ...action, line };
    // In a folder that cannot be worked out, a relative path is still the caller's own business.
    const path = this.folder.startsWith(GAP) ? action.path : this.resolve(action.path);
    const text = action.kind === 'run-file' ? path.text : path.text.replace(BESIDE_SCRIPT, '.');
    return { ...action, path: { ...path, text }, line };
  }
}
