import type { Action } from '../effects.ts';
import { outputOf, storesIn } from '../flows/script-channels.ts';
import { credentialStoreAt } from '../sensitive-paths.ts';
import { normalizePath, programOf } from '../targets.ts';
import { concat, derivedFrom, GAP, unknown, type Value } from '../values.ts';
import { AGENTS } from './agents.ts';
import { CREDENTIAL_PROGRAMS } from './credentials.ts';
import { FILE_PROGRAMS } from './files.ts';
import { GIT_PROGRAMS } from './git.ts';
import { HTTP_CLIENTS } from './http.ts';
import { INTERPRETERS } from './interpreters.ts';
import {
  byName,
  contentsOf,
  reads,
  withText,
  writes,
  type Call,
  type Meaning,
  type Outcome,
} from './meaning.ts';
import { PACKAGE_MANAGERS } from './packages.ts';
import { REMOTE_PROGRAMS } from './remote.ts';
import { SERVICE_CLIENTS } from './services.ts';
import { WRAPPERS } from './wrappers.ts';

const MEANINGS = byName<Meaning>({
  ...AGENTS,
  ...CREDENTIAL_PROGRAMS,
  ...FILE_PROGRAMS,
  ...GIT_PROGRAMS,
  ...HTTP_CLIENTS,
  ...INTERPRETERS,
  ...PACKAGE_MANAGERS,
  ...REMOTE_PROGRAMS,
  ...SERVICE_CLIENTS,
  ...WRAPPERS,
  // These are handed a key's path to look after it, and give none of it away.
  'chmod chown chgrp ssh-keygen ssh-add ssh-copy-id': () => ({ output: unknown() }),
});

/** Each wrapper copies the words after it, so their number must be bounded. */
const MAX_WRAPPERS = 8;

const nameOf = (program: string) =>
  (programOf(program) ?? '').toLowerCase().replace(/(?<=^(?:python|pip|pypy))[\d.]+$/, '');

export const isKnownProgram = (program: string): boolean => MEANINGS.has(nameOf(program));

/** What starting a program does, and what it prints. `words` begin with the program. */
export function describeCommand(
  words: Value[],
  input?: Value,
): { actions: Action[]; output: Value } {
  let actions: Action[] = [];
  let [command, isProcess] = [words, true];
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const [first, ...args] = command;
    if (!first) return { actions, output: unknown() };
    const program = nameOf(first.text);
    const outcome = (MEANINGS.get(program) ?? unlisted)({ program, args, input });
    actions = actions.concat(isProcess ? start(first) : [], outcome.actions ?? []);
    const next = outcome.actsAs ?? outcome.starts;
    if (!next?.length) {
      const given = derivedFrom(input, concat(args));
      return throughScripts(actions, given, outcome.output ?? given);
    }
    [command, isProcess] = [next, !outcome.actsAs];
  }
  return { actions: [...actions, { kind: 'unread', reason: 'too-large' }], output: unknown() };
}

/** A script that is started is handed what the command is given, and prints what the command does. */
function throughScripts(actions: Action[], given: Value, output: Value) {
  const script = actions.findLast((action) => action.kind === 'run-file');
  if (!script || output.text !== GAP) return { actions, output };
  const data = storesIn(given);
  return {
    actions: data ? actions.map((one) => (one === script ? { ...script, data } : one)) : actions,
    output: derivedFrom(output, unknown(outputOf(script.path.text))),
  };
}

function start(program: Value): Action[] {
  const actions: Action[] = [{ kind: 'process', program }];
  if (/[/\\]/.test(program.text)) actions.push({ kind: 'run-file', path: program });
  if (program.text === GAP && program.origins?.some(({ kind }) => kind === 'download')) {
    actions.push({ kind: 'dynamic', code: program });
  }
  return actions;
}

const OUTPUT_OPTION =
  /^(?:-o|--out(?:put)?(?:-?(?:dir|file|path))?|--(?:screenshot|print-to-pdf))$/;

/**
 * Of a program that is not listed, assume only that it reads a store of credentials that it is
 * given, and writes to a path that it is given as its output.
 */
function unlisted({ args, input }: Call): Outcome {
  const paths = args.flatMap((arg, at) => {
    const [, option = args[at - 1]?.text ?? '', text] =
      /^(?:(--?[\w-]+)=)?([~/]\S*)$/.exec(arg.text) ?? [];
    return text ? { path: withText(arg, text), isOutput: OUTPUT_OPTION.test(option) } : [];
  });
  const outputs = paths.flatMap(({ path, isOutput }) => (isOutput ? path : []));
  const stores = paths.flatMap(({ path, isOutput }) =>
    !isOutput && credentialStoreAt(normalizePath(path.text)) ? path : [],
  );
  return {
    actions: [...reads(stores), ...writes(outputs)],
    output: derivedFrom(input, concat(args), contentsOf(stores)),
  };
}
