import { inject, provide, type InjectionKey } from 'vue';
import type { Kind } from '#shared/registry/kinds/kind.ts';

const SHOWN_KIND: InjectionKey<() => Kind> = Symbol('shown kind');

/** Skills and plugins share their views. A list, a review or an editor tells its parts which it shows. */
export function provideKind(kind: () => Kind): () => Kind {
  provide(SHOWN_KIND, kind);
  return kind;
}

export function useKind(): () => Kind {
  return inject(SHOWN_KIND, () => 'skill');
}
