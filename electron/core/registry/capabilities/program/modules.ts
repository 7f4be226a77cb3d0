import { posix } from 'node:path';
import { isStandardModule } from '../apis/packages.ts';
import type { Ecosystem } from './expressions.ts';

const NODE_EXTENSION = /\.[cm]?[jt]sx?$/;

export type OwnModules = ReturnType<typeof indexModules>;

/** Finds a skill's own modules. A module's `base` is its path without an extension, or its folder. */
export function indexModules(paths: string[]) {
  const files = { python: new Map<string, string>(), node: new Map<string, string>() };
  /** Scripts add folders to `sys.path` in many ways, so any module with that ending will do. */
  const byEnding = new Map<string, string>();
  const pythonBases = new Set<string>();

  for (const path of paths) {
    if (NODE_EXTENSION.test(path)) files.node.set(path.replace(NODE_EXTENSION, ''), path);
    if (!path.endsWith('.py')) continue;
    const base = path.slice(0, -'.py'.length).replace(/(?:^|\/)__init__$/, '') || '.';
    files.python.set(base, path);
    for (let one = base; one !== '.' && !pythonBases.has(one); one = posix.dirname(one)) {
      pythonBases.add(one);
      const name = posix.basename(one);
      if (!byEnding.has(name)) byEnding.set(name, one);
    }
  }

  function findPython(module: string, from: string): string | undefined {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const [first = '', ...rest] = module.slice(dots).split('.');
    const folder = posix.dirname(from);
    if (dots > 0) return posix.join(folder, '../'.repeat(dots - 1), first, ...rest, '.');
    if (isStandardModule(module, 'python')) return undefined;
    const beside = posix.join(folder, first);
    const top = [beside, first].find((base) => pythonBases.has(base)) ?? byEnding.get(first);
    // A script named after the package that it uses does not import itself.
    return top === undefined || `${top}.py` === from ? undefined : posix.join(top, ...rest);
  }

  function findNode(module: string, from: string): string | undefined {
    if (!module.startsWith('.')) return undefined;
    return posix.join(posix.dirname(from), module.replace(NODE_EXTENSION, ''), '.');
  }

  return {
    baseOf: (module: string, from: string, ecosystem: Ecosystem) =>
      (ecosystem === 'python' ? findPython : findNode)(module, from),
    fileAt: (base: string, ecosystem: Ecosystem) =>
      files[ecosystem].get(base) ?? files[ecosystem].get(posix.join(base, 'index')),
    isPythonModule: (base: string) => pythonBases.has(base),
  };
}
