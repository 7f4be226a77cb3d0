import { derivedFrom, GAP, known, unknown, variable } from '../values.ts';
import { only, type Choices } from './choices.ts';
import { SCRIPT_FOLDER } from './recorder.ts';
import type { Script } from './script.ts';
import { GIVEN } from './sourcing.ts';

const SET_BY_SHELL =
  /^(?:BASH(?!_ENV)\w*|ZSH_\w+|COMP_\w+|S?RANDOM|SECONDS|LINENO|FUNCNAME|PIPESTATUS|OPTIND|REPLY|IFS|OLDPWD|E?UID|PPID|(?:OS|MACH|HOST)TYPE|HOSTNAME|EPOCH\w+|MAPFILE|SHLVL)$/;
/** Other names in lower case are the script's own, set where the walk has not yet been. */
const ENVIRONMENT_NAME = /^(?:_*[A-Z][A-Z\d_]*|\w+_proxy|npm_\w+)$/;
/** An agent fills these in, or every program has them. */
const ALWAYS_THERE = /^(?:HOME|CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR))$/;

/** The value of `$name`. Reading one that the script has not set is reading the environment. */
export function parameter(script: Script, name: string, line: number): Choices {
  const { args, variables, recorder, sourcing } = script;
  if (name === '0' || name === 'BASH_SOURCE') return only(known(`${SCRIPT_FOLDER}/${GAP}`));
  if (name === '@' || name === '*') return [args ?? [GIVEN]];
  if (/^\d+$/.test(name)) {
    const last = args ? args.at(-1) : GIVEN;
    const beyond = last?.text === GAP ? derivedFrom(last) : known('');
    return only(args?.[Number(name) - 1] ?? beyond);
  }
  const choices = variables.get(name);
  if (choices) return choices;
  if (name === 'OPTARG' || name === 'ARGUMENTS') return only(GIVEN);
  if (name === 'PWD') return only(known(recorder.folder));
  if (SET_BY_SHELL.test(name)) return only(unknown());
  if (!ENVIRONMENT_NAME.test(name)) return only(sourcing.variable(name, unknown()));
  if (!ALWAYS_THERE.test(name)) recorder.add(line, [{ kind: 'environment', name: known(name) }]);
  return only(sourcing.variable(name, variable(name)));
}
