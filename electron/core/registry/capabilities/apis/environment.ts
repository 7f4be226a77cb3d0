import {
  fieldOf,
  joinText,
  library,
  list,
  literal,
  mixed,
  record,
  setField,
  text,
  union,
  valuesOf,
  withDefault,
  type Things,
} from '../program/things.ts';
import { GAP, isKnown, unknown, variable } from '../values.ts';
import { read } from './files.ts';
import { argument, type Rule, type Site, type Where } from './rules.ts';

export const ENVIRONMENT = library('#environment', unknown({ kind: 'variable', name: '*' }));
/** Whatever the one who starts the script gives it. */
export const GIVEN = text(unknown({ kind: 'argument', name: '' }));

/** Variables that make other programs load code. */
const INJECTING = new Set([
  'LD_PRELOAD',
  'LD_AUDIT',
  'DYLD_INSERT_LIBRARIES',
  'BASH_ENV',
  'PYTHONSTARTUP',
]);

export function noteField(key: string, things: Things, site: Site): void {
  if (!INJECTING.has(key)) return;
  site.emit({ kind: 'dynamic', how: key, code: mixed(things) });
  for (const path of valuesOf(things)) site.emit({ kind: 'run-file', path });
}

export function readVariable(names: Things, site: Site): Things {
  return union(
    valuesOf(names).map((name) => {
      site.emit({ kind: 'environment', name });
      if (isKnown(name)) return text(variable(name.text));
      // A name that a loop took from the environment stands for all of it.
      const isEach = name.origins?.some((origin) => origin.name === '*');
      return text(unknown({ kind: 'variable', name: isEach ? '*' : GAP }));
    }),
  );
}

export const readsVariable: Rule = (call) =>
  withDefault([readVariable(argument(call, 0, 'key'), call), argument(call, 1, 'default')]);

/** Fills in each `$NAME`, `${NAME}` and `%NAME%`. */
export const expandsVariables: Rule = (call) =>
  union(
    valuesOf(argument(call, 0)).map((value) =>
      joinText(
        value.text
          .split(/(\$\w+|\$\{\w+\}|%\w+%)/)
          .map((piece, index) =>
            index % 2 === 0
              ? text({ ...value, text: piece })
              : readVariable(literal(piece.replace(/\W/g, '')), call),
          ),
      ),
    ),
  );

export const setsVariable: Rule = (call) => {
  for (const key of valuesOf(argument(call, 0))) noteField(key.text, argument(call, 1), call);
  return [];
};

export const listsVariables: Rule = (call) => {
  call.emit({ kind: 'environment', name: unknown() });
  const all = text(mixed(ENVIRONMENT));
  return [list([/items|entries/.test(call.name) ? [list([text(unknown()), all])] : all])];
};

export function asksStore(store: string): Rule {
  return (call) => {
    call.emit({ kind: 'credentials', store });
    return text(unknown({ kind: 'credential', name: store }));
  };
}

/** Reads `.env`, or the file that is named. */
export function loadsDotenv(...places: Where): Rule {
  return (call) => {
    const named = argument(call, ...places).filter(({ value }) => value.text.includes('.env'));
    return read(call, named.length > 0 ? named : literal('.env'));
  };
}

/** Declares a command-line option, whose value is then taken to be its default. */
export const declaresOption: Rule = (call) => {
  const flags = [...argument(call, 'dest'), ...call.args.flat()].map(({ value }) => value.text);
  const flag =
    argument(call, 'dest').length > 0
      ? flags[0]
      : (flags.find((one) => one.startsWith('--')) ?? flags[0]);
  const key = flag?.replace(/^-+/, '').replaceAll('-', '_') ?? GAP;
  setField(call.options, key, withDefault([GIVEN, argument(call, 'default')]));
  return [];
};

/** Commander's `option('-u, --base-url <url>', description, default)`. */
export const declaresFlag: Rule = (call) => {
  const flag = /--([\w-]+)/.exec(argument(call, 0)[0]?.value.text ?? '')?.[1];
  if (!flag) return undefined;
  const key = flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  const fallback = call.args.length > 2 ? argument(call, -1) : [];
  setField(call.options, key, withDefault([GIVEN, fallback.filter(({ type }) => type === 'text')]));
  return [call.receiver];
};

/** Node's `parseArgs`, which is given all options at once. */
export const parsesFlags: Rule = (call) => {
  const values = { ...record(), value: mixed(GIVEN), others: GIVEN };
  for (const table of argument(call, '0.options')) {
    for (const [key, option] of table.type === 'record' ? table.fields : []) {
      setField(values, key, withDefault([GIVEN, fieldOf(option, 'default')]));
    }
  }
  return [{ ...values, fields: new Map([['values', [values]]]) }];
};

export const parsesOptions: Rule = ({ options, name }) => {
  const parsed = [
    { ...record(), value: mixed(GIVEN), fields: new Map(options.fields), others: GIVEN },
  ];
  return name.endsWith('known_args') ? [list([parsed, GIVEN])] : parsed;
};
