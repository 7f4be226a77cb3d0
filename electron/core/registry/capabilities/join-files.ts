import { describeCommand } from './commands/describe-command.ts';
import type { Effect, FileFacts } from './effects.ts';
import { packageOf } from './apis/packages.ts';
import { wordsOf } from './apis/processes.ts';
import { TooComplexError } from './parser.ts';
import type { Ecosystem, Program } from './program/expressions.ts';
import { indexModules, type OwnModules } from './program/modules.ts';
import { trace } from './program/trace.ts';
import { isKnown, known } from './values.ts';

export type PlacedEffect = Effect & { file: string };

/**
 * The most expressions, about 2 MB of code, in files that import one another. Past it, each is
 * known only alone, and is listed as unread.
 */
const MAX_LINKED_SIZE = 250_000;

/** Everything that a skill's files do, with values followed from one of its modules to another. */
export function joinFiles(
  files: { path: string; facts?: FileFacts | undefined }[],
): PlacedEffect[] {
  const modules = indexModules(files.map(({ path }) => path));
  const programs = new Map(
    files.flatMap(({ path, facts }) => (facts?.program ? [[path, facts.program] as const] : [])),
  );
  const linked = findLinked(programs, modules);
  const traced = traceTogether(linked, modules);

  return files.flatMap(({ path, facts }) => {
    const [alone, together] = [facts?.effects ?? [], traced?.get(path)];
    const effects = (together ? replaceTraced(alone, together) : alone).flatMap((effect) =>
      effect.kind === 'code' ? (effect.effects ?? []) : effect,
    );
    if (!traced && linked.has(path)) {
      effects.push({ kind: 'unread', reason: 'too-large', line: 1 });
    }
    return effects
      .flatMap((effect) => asPackage(effect, path, modules))
      .map((effect) => ({ ...effect, file: path }));
  });
}

function traceTogether(programs: Map<string, Program>, modules: OwnModules) {
  const all = [...programs];
  if (all.reduce((sum, [, { size }]) => sum + size, 0) > MAX_LINKED_SIZE) return undefined;
  const traceAll = (ecosystem: Ecosystem) =>
    trace(ecosystem, new Map(all.filter(([, one]) => one.ecosystem === ecosystem)), modules);
  try {
    return new Map([...traceAll('python'), ...traceAll('node')]);
  } catch (error) {
    if (error instanceof TooComplexError) return undefined;
    throw error;
  }
}

function findLinked(programs: Map<string, Program>, modules: OwnModules): Map<string, Program> {
  const linked = new Set<string>();
  for (const [path, { imports, ecosystem }] of programs) {
    for (const { module } of imports) {
      const base = modules.baseOf(module, path, ecosystem);
      if (base === undefined) continue;
      // In Python, the last name may be a module or something in one, and each package above runs.
      const parts = base.split('/');
      const bases =
        ecosystem === 'node'
          ? [base]
          : parts.slice(0, 16).map((_, at) => parts.slice(0, at + 1).join('/'));
      for (const file of bases.flatMap((one) => modules.fileAt(one, ecosystem) ?? [])) {
        linked.add(path).add(file);
      }
    }
  }
  return new Map([...programs].filter(([path]) => linked.has(path)));
}

/** No parser is at hand here, so a command line that only another file gives is split into words. */
function replaceTraced(alone: Effect[], together: Effect[]): Effect[] {
  const keyOf = ({ line, source }: Effect & { kind: 'code' }) => JSON.stringify([line, source]);
  const parsed = new Map(
    alone.flatMap((one) => (one.kind === 'code' ? [[keyOf(one), one] as const] : [])),
  );
  const effects = together.flatMap((effect): Effect[] => {
    if (effect.kind !== 'code') return [effect];
    const { line, language, source } = effect;
    const same = parsed.get(keyOf(effect));
    if (same) return [same];
    const unread: Effect = { kind: 'unread', reason: 'language', language, line };
    if (language !== 'shell') return [unread];
    const { actions } = describeCommand(wordsOf(source));
    const isSimple =
      !/[|;&<>$`\n]/.test(source.text) && actions.every(({ kind }) => kind !== 'code');
    return [...actions.map((action) => ({ ...action, line })), ...(isSimple ? [] : [unread])];
  });
  const isDeclared = (one: Effect) =>
    one.kind === 'import' || (one.kind === 'install' && isKnown(one.name));
  return [...alone.filter(isDeclared), ...effects];
}

function asPackage(effect: Effect, path: string, modules: OwnModules): Effect[] {
  if (effect.kind !== 'import') return [effect];
  const { module, ecosystem, line, inDocument } = effect;
  const name =
    modules.baseOf(module, path, ecosystem) === undefined && packageOf(module, ecosystem);
  return name
    ? [
        {
          kind: 'install',
          name: known(name),
          pinned: /.@\d+\.\d+\.\d+/.test(module),
          needed: true,
          line,
          inDocument,
        },
      ]
    : [];
}
