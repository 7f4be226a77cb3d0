import { onScopeDispose, shallowReactive } from 'vue';
import { api } from '../api.ts';
import { isImage } from '../files/content.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Gives an address for each of the draft's own pictures, once it has loaded. */
export function useImageUrls(copy: WorkingCopy) {
  const urls = shallowReactive(new Map<string, string>());
  const requested = new Set<string>();
  onScopeDispose(() => {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  });

  return (path: string): string | undefined => {
    const file = copy.files.find((other) => other.path === path);
    if (!file || !isImage(file)) return undefined;
    const { sha256 } = file;
    if (!requested.has(sha256)) {
      requested.add(sha256);
      api.files.read({ sha256 }).then(
        (image) => urls.set(sha256, URL.createObjectURL(image)),
        () => requested.delete(sha256),
      );
    }
    return urls.get(sha256);
  };
}
