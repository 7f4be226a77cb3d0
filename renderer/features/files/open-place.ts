import { computed } from 'vue';
import { useUrlUpdate, useUrlValue } from '#renderer/app/url-state.ts';
import type { Place } from '#shared/findings/finding.ts';

/** The open file and line, which live in the URL. */
export function useOpenPlace() {
  const update = useUrlUpdate();
  const [path, line] = [useUrlValue('file'), useUrlValue('line')];

  async function open(place: Place) {
    // Cleared first, so that asking for the same line again goes back to it.
    if (place.line) await update({ line: undefined });
    await update({ file: place.path, line: place.line });
  }
  return { path, line: computed(() => Number(line.value) || undefined), open };
}
