import { setsVariable } from '../commands/wrappers.ts';
import { flatten, only } from '../shell/choices.ts';
import { SCRIPT_FOLDER } from '../shell/recorder.ts';
import { GAP, known, unknown, variable, type Value } from '../values.ts';
import type { Session } from './session.ts';

const AUTOMATIC = new Map(
  Object.entries({
    home: '~',
    pwd: '.',
    null: '',
    psscriptroot: SCRIPT_FOLDER,
    pscommandpath: `${SCRIPT_FOLDER}/${GAP}`,
    myinvocation: `${SCRIPT_FOLDER}/${GAP}`,
    profile: '~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1',
  }),
);

const nameOf = (written: string): string =>
  written.trim().replace(/^[$@]\{?(?:(?:script|global|local|using):)?|\}$/gi, '');

export function readVariable(session: Session, written: string, line: number): Value {
  const name = nameOf(written);
  const choices = session.variables.get(name.toLowerCase());
  if (choices) return flatten(choices);
  if (/^env:/i.test(name)) return readEnvironment(session, name.slice(4), line);
  const text = AUTOMATIC.get(name.toLowerCase());
  return text === undefined
    ? session.sourcing.variable(name.toLowerCase(), unknown())
    : known(text);
}

function readEnvironment(session: Session, name: string, line: number): Value {
  session.recorder.add(line, [{ kind: 'environment', name: known(name) }]);
  return variable(name);
}

export function writeVariable(session: Session, written: string, value: Value, line: number): void {
  const name = nameOf(written);
  if (/^env:/i.test(name)) session.recorder.add(line, setsVariable(name.slice(4), value));
  session.variables.set(name.toLowerCase(), only(value));
}

export function writeLocal(session: Session, written: string, value: Value): void {
  const name = nameOf(written).toLowerCase();
  session.variables.declareLocal(name);
  session.variables.set(name, only(value));
}
