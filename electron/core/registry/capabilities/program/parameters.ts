import { GIVEN } from '../apis/environment.ts';
import type { Arguments } from '../apis/rules.ts';
import { GAP } from '../values.ts';
import type { Expression } from './expressions.ts';
import {
  list,
  literal,
  record,
  setField,
  UNKNOWN,
  withDefault,
  type FunctionThing,
  type RecordThing,
  type Scope,
  type Things,
} from './things.ts';

/** The temporary folders that pytest gives a test. */
const FIXTURE = /^(?:tmp_path|tmpdir)$/;

/** Puts a call's arguments into the function's scope. One that nothing gives is taken for a command-line option. */
export function bindParameters(
  { definition, self }: FunctionThing,
  given: Arguments | undefined,
  { variables }: Scope,
  options: RecordThing,
  evaluate: (fallback: Expression) => Things,
): void {
  if (definition.self) {
    const object = { things: self ? [self] : UNKNOWN };
    variables.set(definition.self, object).set('this', object);
  }
  const { parameters } = definition;
  for (const [index, { name, fallback, isRequired, rest }] of parameters.entries()) {
    const byDefault = () => (fallback === undefined ? undefined : evaluate(fallback));
    const option =
      options.fields.get(name) ?? (FIXTURE.test(name) ? literal(`/tmp/${GAP}`) : GIVEN);
    let things: Things;
    if (!given) things = withDefault([option, byDefault() ?? []]);
    else if (rest === 'list') things = [list(given.args.slice(index))];
    else if (rest === 'record') {
      const others = { ...record(), others: given.named.others };
      for (const [key, field] of given.named.fields) {
        if (!variables.has(key)) setField(others, key, field);
      }
      things = [others];
    } else {
      const isNamedOnly = index > 0 && variables.has('*');
      const passed = given.named.fields.get(name) ?? (isNamedOnly ? undefined : given.args[index]);
      things = passed?.length
        ? passed
        : (byDefault() ?? passed ?? (isRequired ? option : given.named.others));
    }
    variables.set(name, { things });
    if (rest === 'list') variables.set('*', { things });
  }
}
