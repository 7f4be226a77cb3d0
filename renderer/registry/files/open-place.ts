import { computed } from 'vue';
import { useUrlUpdate, useUrlValue } from '#renderer/platform/url-state.ts';
import type { Place } from '#shared/registry/findings/finding.ts';

/** The open file and line, which live in the URL. `removedLine` is on the old side of a diff. */
export function useOpenPlace() {
  const update = useUrlUpdate();
  const path = useUrlValue('file');

  async function open(place: Place & { removedLine?: number }) {
    // The line is cleared first, so that asking for the same line again goes back to it.
    if (place.line ?? place.removedLine) await update({ line: undefined, removed: undefined });
    await update({ file: place.path, line: place.line, removed: place.removedLine });
  }
  return { path, line: useUrlNumber('line'), removedLine: useUrlNumber('removed'), open };
}

function useUrlNumber(name: string) {
  const text = useUrlValue(name);
  return computed(() => Number(text.value) || undefined);
}
