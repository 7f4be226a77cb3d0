import { computed, inject, onScopeDispose, provide, shallowReactive, type InjectionKey } from 'vue';

/** What is wrong with one value. `field` is its path in the request, such as `add.0`. */
export interface FieldError {
  field: string;
  text: string;
}

type Names = () => readonly string[];
type Errors = () => readonly FieldError[];

const SCOPE: InjectionKey<{ fields: Set<Names>; sources: Set<Errors> }> = Symbol('fields');

/** A field named `add` also stands for `add.0`. */
const isAbout = ({ field }: FieldError, names: readonly string[]) =>
  names.some((name) => field === name || field.startsWith(`${name}.`));

function join<Member>(members: Set<Member> | undefined, member: Member): void {
  members?.add(member);
  onScopeDispose(() => members?.delete(member));
}

/**
 * Joins the fields below this component to the `ErrorNotice` below it, so that each field shows the
 * error for its `name`. `AppDialog` and `AppForm` call it.
 */
export function provideFieldScope(): void {
  provide(SCOPE, {
    fields: shallowReactive(new Set<Names>()),
    sources: shallowReactive(new Set<Errors>()),
  });
}

/** Returns the first error that was reported for one of these names. */
export function useFieldError(names: Names) {
  const scope = inject(SCOPE, undefined);
  join(scope?.fields, names);
  return computed(() =>
    [...(scope?.sources ?? [])].flatMap((errors) => errors()).find((one) => isAbout(one, names())),
  );
}

/** Hands errors to their fields, and returns those that no field shows. */
export function reportFieldErrors(errors: Errors) {
  const scope = inject(SCOPE, undefined);
  join(scope?.sources, errors);
  return computed(() => {
    const names = [...(scope?.fields ?? [])].flatMap((ofField) => ofField());
    return errors().filter((one) => !isAbout(one, names));
  });
}
