import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import type { Source } from '#shared/playground/sources.ts';

/** Opens a new conversation with one skill. `before` stores what is about to be tried. */
export function useTrying() {
  const router = useRouter();
  return useQuickAction(async (source: Source, before?: () => Promise<unknown>) => {
    await before?.();
    const { id } = await api.conversations.create({ body: { skills: [source] } });
    await router.push(`/playground/${id}`);
  });
}
