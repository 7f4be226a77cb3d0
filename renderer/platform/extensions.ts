// How a view shows what a later domain has, without importing it. The earlier domain defines a point in
// its `extension-points.ts`, and the later one adds to it in its `domain.ts`.

import { h, type Component, type FunctionalComponent } from 'vue';
import type { Extension } from './domain-types.ts';
import { domains } from './registered-domains.ts';

/** Defines a point to which later domains add values, such as functions. */
export function defineExtensionPoint<Value>() {
  const point = Symbol();
  return {
    add: (value: Value): Extension => ({ point, value }),
    all: () =>
      domains
        .flatMap(({ extensions }) => extensions)
        .flatMap((one) => (one.point === point ? [one.value as Value] : [])),
  };
}

/** Defines a component that draws whichever components were added to it, and hands them its props. */
export function defineOutlet<Props extends object>() {
  const { add, all } = defineExtensionPoint<Component>();
  const outlet: FunctionalComponent<Props> = (props) => all().map((one) => h(one, props));
  return Object.assign(outlet, { add, inheritAttrs: false });
}
