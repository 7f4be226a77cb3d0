import { computed } from 'vue';
import { useOwnWorkspaces } from '#renderer/identity/workspaces/own-workspaces.ts';
import { t } from './words.ts';

/** Whom the viewer's own items can belong to: the viewer, then each of their workspaces. */
export function useOwners() {
  const workspaces = useOwnWorkspaces();
  return computed(() => [{ id: '', name: t('personal') }, ...(workspaces.value ?? [])]);
}
