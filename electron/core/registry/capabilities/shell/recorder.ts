import type { Action, Effect } from '../effects.ts';
import { isOutside } from '../targets.ts';
import { GAP, type Value } from '../values.ts';

/** The script's own folder. It is `.` once normalized, and a `cd` does not move it. */
export const SCRIPT_FOLDER = './.';
const BESIDE_SCRIPT = /^\.\/\.(?:[/\\]\.\.?)*(?=[/\\]|$)/;

/** Collects a script's effects, each once, with its paths taken from the folder that it is in. */
export class Recorder {
  folder = '.';
  readonly #effects = new Map<string, Effect>();
  readonly #firstLines = new Map<string, number>();

  get effects(): Effect[] {
    return [...this.#effects.values()];
  }

  add(line: number, actions: Action[]): void {
    for (const action of actions) {
      const effect = this.#place(action, line);
      this.#effects.set(JSON.stringify(effect), effect);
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
