import {
  library,
  list,
  literal,
  mixed,
  NO_VALUE,
  text,
  valuesOf,
  type Things,
} from '../program/things.ts';
import { prints } from '../flows/script-channels.ts';
import { contentOf, derivedFrom, GAP } from '../values.ts';
import { fileNameIn, joinPaths } from './paths.ts';
import { argument, type Call, type Rule, type Where } from './rules.ts';

export function read(call: Call, paths: Things): Things {
  for (const path of valuesOf(paths)) call.emit({ kind: 'read', path });
  return text(derivedFrom(...valuesOf(paths).map(contentOf)));
}

export function write(call: Call, paths: Things, content: Things, line?: number): Things {
  const data = mixed(content);
  for (const { value: path } of paths.filter((one) => one !== NO_VALUE[0])) {
    call.emit({ kind: 'write', path, ...(data.origins && { data }) }, line);
  }
  return [];
}

export const reads =
  (...path: Where): Rule =>
  (call) =>
    read(call, argument(call, ...path));

export function writes(path: Where, content: Where = []): Rule {
  return (call) => write(call, argument(call, ...path), argument(call, ...content));
}

export function copies(from: Where, to: Where): Rule {
  return (call) => {
    const [sources, targets] = [argument(call, ...from), argument(call, ...to)];
    const places = targets.flatMap((target) =>
      /^~$|.\/$/.test(target.value.text) ? joinPaths([[target], fileNameIn(sources)]) : target,
    );
    return write(call, places, read(call, sources));
  };
}

export function deletes(...places: Where): Rule {
  return (call) => {
    for (const path of valuesOf(argument(call, ...places))) call.emit({ kind: 'delete', path });
    return [];
  };
}

/** Opens a file for reading or, if the mode says so, for writing. */
export function opens(path: Where, mode: Where | 'write'): Rule {
  return (call) => {
    const target = argument(call, ...path);
    const isWriting =
      mode === 'write' ||
      argument(call, ...mode).some(({ value }) => /^[rbt]*[wax+]/.test(value.text));
    // An archive may be opened from bytes in memory.
    const buffers = target.filter((one) => one.type === 'library' && one.name === 'io.BytesIO()');
    if (!isWriting) {
      return library('#reader', mixed(read(call, target), buffers, argument(call, 'fileobj')));
    }
    write(call, target, []);
    return library('#file', undefined, { target, line: call.line });
  };
}

/** Writes to a file that is open, or sends to a request that is. */
export function pours(content: Where, into: Where): Rule {
  return (call) => {
    const data = argument(call, ...content);
    const sinks = argument(call, ...into).filter((thing) => thing.type === 'library');
    for (const { name, handle } of sinks) {
      if (handle && name.startsWith('#file')) write(call, handle.target, data, handle.line);
      if (!handle || !name.startsWith('#connection') || data.length === 0) continue;
      for (const url of valuesOf(handle.target)) {
        call.emit(
          { kind: 'network', url, data: mixed(data), headers: handle.headers },
          handle.line,
        );
      }
    }
    return sinks.some(({ handle }) => handle) ? sinks : undefined;
  };
}

export const printsArguments: Rule = (call) => {
  for (const action of prints(mixed(call.args.flat()))) call.emit(action);
  return [];
};

/** Makes a file or a folder whose name the system picks. */
export function temporary(shape: 'path' | 'pair' | 'file'): Rule {
  return (call) => {
    const folder = argument(call, 'dir');
    const ending = argument(call, 'suffix')[0]?.value.text ?? '';
    const target = joinPaths([folder.length > 0 ? folder : literal('/tmp'), literal(GAP + ending)]);
    write(call, target, []);
    const file = library('#file', target[0]?.value, { target, line: call.line });
    return { path: target, pair: [list([file, target])], file }[shape];
  };
}
