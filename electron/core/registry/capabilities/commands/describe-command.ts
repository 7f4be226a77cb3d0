import type { Action } from '../effects.ts';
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
      return { actions, output: outcome.output ?? derivedFrom(input, concat(args)) };
    }
    [command, isProcess] = [next, !outcome.actsAs];
  }
  return { actions: [...actions, { kind: 'unread', reason: 'too-large' }], output: unknown() };
}

function start(program: Value): Action[] {
  const actions: Action[] = [{ kind: 'process', program }];
  if (/[/\\]/.test(program.text)) actions.push({ kind: 'run-file', path: program });
  if (program.text === GAP && program.origins?.some(({ kind }) => kind === 'download')) {
    actions.push({ kind: 'dynamic', code: program });
  }
  return actions;
}

/** Of a program that is not listed, assume only that it reads a store of credentials it is given. */
function unlisted({ args, input }: Call): Outcome {
  const stores = args
    .map((arg) => withText(arg, arg.text.replace(/^--?[\w-]+=/, '')))
    .filter(({ text }) => /^[~/]\S*$/.test(text) && credentialStoreAt(normalizePath(text)));
  return { actions: reads(stores), output: derivedFrom(input, concat(args), contentsOf(stores)) };
}
