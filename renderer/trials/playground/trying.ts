import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import type { Source } from '#shared/trials/playground/sources.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

/** Opens a new conversation with one skill. `before` stores what is about to be tried. */
export function useTrying() {
  const router = useRouter();
  return useQuickAction(async (source: Source, before?: () => Promise<unknown>) => {
    await before?.();
    const { id } = await api.conversations.create({ body: { skills: [source] } });
    await router.push(`/playground/${id}`);
  });
}

export function useTryOffer() {
  return { label: t('try'), run: useTrying().run };
}
