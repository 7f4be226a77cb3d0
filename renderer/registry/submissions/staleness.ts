import { useQuery } from '@pinia/colada';
import { computed, type Ref } from 'vue';
import { codeOf } from '#renderer/platform/errors.ts';
import { api } from '../api.ts';
import type { Review } from './review.ts';
import { useWords } from './kind-words.ts';

/** Says how the world has moved on from the review on the screen, if it has. */
export function useStaleness(review: Ref<Review | undefined>) {
  const t = useWords(() => review.value?.item.kind ?? 'skill');
  const itemId = computed(() => review.value?.item.id ?? '');
  const targetId = computed(() => review.value?.comparison.target?.id ?? '');
  const item = useQuery({
    key: () => ['submissions', 'item', itemId.value],
    query: () => api.submissions.get({ itemId: itemId.value }),
    enabled: () => review.value?.item.status === 'pending',
    gcTime: 0,
  });
  const skill = useQuery({
    key: () => ['skills', 'target', targetId.value],
    query: () => api.skills.get({ id: targetId.value }),
    enabled: () => targetId.value !== '',
    gcTime: 0,
  });

  return computed(() => {
    if (review.value?.item.status !== 'pending') return undefined;
    const status = item.data.value?.status ?? 'pending';
    if (codeOf(item.error.value) === 'item_not_found') return t('staleDeleted');
    if (status !== 'pending') return t('staleStatus', { status: t(`status.${status}`) });

    const { submitterState = review.value.item.submitterState, submitter } = item.data.value ?? {};
    if (submitter && submitterState !== review.value.item.submitterState) {
      return t('staleSubmitter', { name: submitter.name });
    }

    const { target, name } = review.value.comparison;
    if (
      item.data.value?.existing &&
      !review.value.item.existing &&
      name === review.value.item.name
    ) {
      return t('staleNamesake', { name });
    }
    const now = skill.data.value;
    const movedOn =
      now &&
      !skill.isLoading.value &&
      (now.latestVersion > (target?.version ?? 0) ||
        now.publishedVersion !== target?.publishedVersion);
    const isGone = codeOf(skill.error.value) === 'skill_not_found' || skill.data.value?.trashedAt;
    return target && (movedOn || isGone) ? t('staleTarget', { name: target.name }) : undefined;
  });
}
