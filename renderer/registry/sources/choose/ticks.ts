import { computed, reactive } from 'vue';
import { useKeptText } from '#renderer/platform/kept-text.ts';

/** What a person has chosen of a source's entries. */
export interface Ticks {
  /** With `all`, what is added later comes too, and an unticked entry when it changes. */
  scope: 'all' | 'ticked';
  names: string[];
}

export type Ticking = ReturnType<typeof useTicks>;

/** Holds the ticks across a reload. Until someone changes them, they are `initial`. */
export function useTicks(key: () => string, initial: () => Ticks) {
  const kept = useKeptText(() => `ticks ${key()}`);
  const ticks = computed(() => (kept.value ? (JSON.parse(kept.value) as Ticks) : initial()));
  const ticked = computed(() => new Set(ticks.value.names));
  const change = (changes: Partial<Ticks>) =>
    (kept.value = JSON.stringify({ ...ticks.value, ...changes }));

  return reactive({
    scope: computed(() => ticks.value.scope),
    setScope: (scope: Ticks['scope']) => change({ scope }),
    has: (name: string) => ticked.value.has(name),
    set(names: string[], isTicked: boolean) {
      const given = new Set(names);
      const others = ticks.value.names.filter((name) => !given.has(name));
      change({ names: isTicked ? [...others, ...given] : others });
    },
    forget: () => (kept.value = ''),
  });
}

/** Puts the ticks as the API takes them. */
export function selectionOf(ticking: Ticking, entries: { name: string }[]) {
  const names = [...new Set(entries.map(({ name }) => name))];
  return ticking.scope === 'all'
    ? { include: null, skip: names.filter((name) => !ticking.has(name)) }
    : { include: names.filter(ticking.has), skip: [] };
}
