import type { Effect, Reading } from '../effects.ts';
import { isStandardModule } from '../apis/packages.ts';
import type { Program } from './expressions.ts';
import { trace } from './trace.ts';

/** What a program does, as far as it can be told without the skill's other files. */
export function readProgram(program: Program): Reading {
  const { ecosystem } = program;
  const imports = program.imports
    .filter(({ module }) => !isStandardModule(module, ecosystem))
    .map((one): Effect => ({ kind: 'import', ecosystem, ...one }));
  const effects = trace(ecosystem, new Map([['', program]])).get('') ?? [];
  return { effects: [...imports, ...effects], program };
}
