<!-- Takes the decision bar's place for an item that is no longer pending. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { personName } from '#renderer/platform/person-name.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { ItemDetail } from '#shared/registry/submissions/review-schemas.ts';
import { api } from '../api.ts';
import ItemStatusBadge from './ItemStatusBadge.vue';
import { useWords } from './kind-words.ts';

const { item } = defineProps<{ item: ItemDetail }>();
const emit = defineEmits<{ done: [] }>();

const t = useWords();

const outcome = computed(() => {
  const { status, result, reviewNote } = item;
  if (result) {
    const values = { name: result.skill, version: result.version };
    const approved = t(result.published ? 'publishedAs' : 'approvedAs', values);
    return result.merged ? `${approved} ${t('wasMerged')}` : approved;
  }
  return status === 'pending' || status === 'approved' || status === 'rejected'
    ? reviewNote
    : t(`outcome.${status}`);
});

const removing = ref(false);
useShortcuts({ Delete: () => (removing.value = true) });

async function remove() {
  await api.submissions.remove({ itemId: item.id });
  toast(t('removed', { name: item.name }));
  emit('done');
}
</script>

<template>
  <div role="group" :aria-label="t('decision')" class="flex items-center gap-3">
    <ItemStatusBadge :status="item.status" />
    <p class="max-h-24 overflow-y-auto wrap-anywhere whitespace-pre-line" v-text="outcome" />
    <RouterLink
      v-if="item.result"
      :to="`/skills/${item.result.skillId}?version=${item.result.version}`"
      class="link shrink-0"
    >
      {{ t('openSkill') }}
    </RouterLink>
    <RouterLink
      v-if="item.supersededBy"
      :to="`/inbox/${item.supersededBy}`"
      class="link shrink-0"
      >{{ t('openNewer') }}</RouterLink
    >
    <span class="ml-auto shrink-0 text-xs text-muted">
      <template v-if="item.reviewer && item.reviewedAt"
        >{{ personName(item.reviewer) }} · <TimeAgo :time="item.reviewedAt"
      /></template>
    </span>
    <AppButton @click="removing = true">{{ t('remove') }}</AppButton>
  </div>
  <ConfirmDialog
    v-if="removing"
    :title="t('removeTitle', { name: item.name })"
    :confirm="t('confirmRemove')"
    destructive
    :action="remove"
    @close="removing = false"
  >
    <p>{{ t('removeText') }}</p>
  </ConfirmDialog>
</template>
