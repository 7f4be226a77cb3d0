import { computed } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { domains, textOf } from '#renderer/platform/registered-domains.ts';
import type { MenuCommand } from '#shared/platform/desktop-bridge.ts';

export function allPlaces() {
  return domains.flatMap(({ places }) => places).toSorted((a, b) => a.order - b.order);
}

/** The sidebar's entries that the viewer may use, in order. */
export function usePlaces() {
  const viewer = useViewer();
  return computed(() => allPlaces().filter(({ openTo }) => viewer.mayOpen(openTo)));
}

/** What the jump dialog offers by name. */
export function usePlaceTargets() {
  const places = usePlaces();
  return computed(() =>
    places.value.map(({ path, icon, label }) => ({ path, icon, title: textOf(label) })),
  );
}

/** Where an entry of the native menu leads. */
export function pathOf(command: MenuCommand): string {
  return allPlaces().find(({ name }) => name === command)?.path ?? `/${command}`;
}
