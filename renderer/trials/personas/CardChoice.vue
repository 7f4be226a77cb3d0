<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { loadAll } from '#renderer/platform/pages.ts';
import MenuButton from '#renderer/ui/MenuButton.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import { api } from '../api.ts';
import NamedTextDialog from './NamedTextDialog.vue';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

/** Stands for the copy of a card that has been deleted. */
const COPY = 'copy';

const { data: cards } = useQuery({
  key: ['personas', 'cards'],
  query: () => loadAll((query) => api.cards.list({ query })),
});
const bind = (cardId: string | null) =>
  api.conversations.update({ id: conversation.id, body: { cardId } });
const choose = useQuickAction(bind);
const id = computed({
  get: () => (conversation.card ? (conversation.card.id ?? COPY) : ''),
  set: (chosen) => void choose.run(chosen || null),
});
const card = computed(() => cards.value?.find((one) => one.id === id.value));

const dialog = ref<'addCard' | 'editCard' | 'removeCard'>();
async function save(name: string, description: string) {
  const body = { name, description };
  const saved =
    dialog.value === 'addCard'
      ? api.cards.create({ body })
      : api.cards.update({ id: id.value, body });
  await bind((await saved).id);
}
const entries = computed(() => [
  { label: t('addCard'), icon: Plus, run: () => (dialog.value = 'addCard') },
  !!card.value && { label: t('editCard'), icon: Pencil, run: () => (dialog.value = 'editCard') },
  !!card.value && {
    label: t('removeCard'),
    icon: Trash2,
    run: () => (dialog.value = 'removeCard'),
    destructive: true,
  },
]);
</script>

<template>
  <p class="line-clamp-3 text-xs wrap-anywhere text-muted">
    {{ conversation.card?.description ?? t('cardHint') }}
  </p>
  <div class="flex gap-1">
    <SelectField v-model="id" :label="t('card')" label-is="hidden" class="flex-1">
      <option value="">{{ t('none') }}</option>
      <option v-if="id === COPY" :value="COPY">
        {{ t('deleted', { name: conversation.card?.name ?? '' }) }}
      </option>
      <option v-for="one in cards" :key="one.id" :value="one.id">{{ one.name }}</option>
    </SelectField>
    <MenuButton :label="t('cardActions')" :entries />
  </div>

  <ConfirmDialog
    v-if="dialog === 'removeCard'"
    :title="t('removeTitle', { name: conversation.card?.name ?? '' })"
    :confirm="t('confirmRemove')"
    destructive
    :action="() => api.cards.remove({ id }).then(() => bind(null))"
    @close="dialog = undefined"
  >
    <p>{{ t('removeText') }}</p>
  </ConfirmDialog>
  <NamedTextDialog
    v-else-if="dialog"
    kept-as="card"
    :title="t(dialog)"
    :label="t('description')"
    :hint="t('descriptionHint')"
    :stored="
      dialog === 'editCard' && card ? { name: card.name, text: card.description } : undefined
    "
    :save
    @close="dialog = undefined"
  />
</template>
