import { computed } from 'vue';
import { useOwnWorkspaces } from '#renderer/identity/workspaces/own-workspaces.ts';
import { t } from './words.ts';

/** The viewer's personal library, then each workspace's. */
export function useLibraries() {
  const workspaces = useOwnWorkspaces();
  return computed(() => [{ id: '', name: t('personal') }, ...(workspaces.value ?? [])]);
}
