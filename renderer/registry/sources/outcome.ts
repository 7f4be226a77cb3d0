import { useRouter } from 'vue-router';
import { toast } from '#renderer/ui/toast.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Source, SyncedSource } from '#shared/registry/sources/schemas.ts';
import { t } from './words.ts';

export const inboxOf = ({ name }: Pick<Source, 'name'>) => ({ path: '/inbox', query: { q: name } });

/** Returns a function that says what a sync brought. `ifNothing` is for one that brought nothing. */
export function useOutcomeToast() {
  const router = useRouter();
  return (source: SyncedSource, ifNothing: 'nothingNew' | 'nothingToReview') => {
    const countOf = (wanted: string) =>
      source.arrived.filter(({ status }) => status === wanted).length;
    const counts = [
      ['arrived', countOf('pending')],
      ['arrivedInvalid', countOf('invalid')],
      ['removedUpstream', source.removed.length],
      ['movedUpstream', source.moved.length],
    ] as const;
    const text = counts
      .flatMap(([key, count]) => (count > 0 ? t(key, { count }) : []))
      .join(locale.value === 'zh' ? '' : ' ');
    const review = { label: t('review'), run: () => router.push(inboxOf(source)) };
    toast(text || t(ifNothing, { name: source.name }), {
      action: countOf('pending') > 0 ? review : undefined,
    });
  };
}
