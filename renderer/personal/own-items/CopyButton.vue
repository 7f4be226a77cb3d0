<!-- Makes an own item from a catalog entry, or leads to the copy that there is. -->
<script setup lang="ts">
import { BookMarked, CopyPlus } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { t as entryWords } from '#renderer/registry/entries/words.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { OwnItem } from '#shared/personal/own-items/schemas.ts';
import type { Page } from '#shared/platform/api/list.ts';
import { linkToOwn, OWN_ROUTES, type OwnKind } from './kinds.ts';
import LeftBehind from './LeftBehind.vue';
import { useOwners } from './owners.ts';
import OwnerField from './OwnerField.vue';
import { t } from './words.ts';

const { kind, source } = defineProps<{
  kind: OwnKind;
  source: { id: string; name: string };
  leftBehind?: string[];
  variant?: 'primary';
}>();

const [router, owners] = [useRouter(), useOwners()];
const { data: copies } = useQuery({
  key: () => ['own-library', 'copies', source.id],
  query: (): Promise<Page<OwnItem>> => OWN_ROUTES[kind].list({ query: { sourceId: source.id } }),
});
const taken = computed(() => copies.value?.data.map(({ workspaceId }) => workspaceId) ?? []);
const free = computed(() => owners.value.find(({ id }) => !taken.value.includes(id)));
const nearest = computed(() => copies.value?.data[Math.max(0, taken.value.indexOf(''))]);

const wanted = ref<{ sourceId: string; name: string; workspaceId: string }>();
const begin = (workspaceId: string) =>
  (wanted.value = { sourceId: source.id, name: source.name, workspaceId });

async function copy() {
  if (!wanted.value) return;
  const { item } = await OWN_ROUTES[kind].copy({ body: wanted.value });
  await router.push(linkToOwn(kind, item.id));
}
</script>

<template>
  <AppButton
    v-if="nearest"
    :variant
    :icon="BookMarked"
    @click="router.push(linkToOwn(kind, nearest.id))"
    >{{ t('openCopy') }}</AppButton
  >
  <AppButton v-if="free && nearest" :icon="CopyPlus" :label="t('copy')" @click="begin(free.id)" />
  <AppButton
    v-else-if="free"
    :variant
    :icon="CopyPlus"
    :disabled="!copies"
    @click="begin(free.id)"
    >{{ t('copy') }}</AppButton
  >
  <ConfirmDialog
    v-if="wanted"
    :title="t('copyTitle', { name: source.name })"
    :confirm="t('confirmCopy')"
    :kept="{ key: `copy:${source.id}`, fields: wanted }"
    :action="copy"
    @close="wanted = undefined"
  >
    <p>{{ t(`copyText.${kind}`) }}</p>
    <LeftBehind :paths="leftBehind" />
    <div class="flex gap-3">
      <TextField
        v-model.trim="wanted.name"
        name="name"
        :label="entryWords('name')"
        required
        maxlength="100"
        class="flex-1"
      />
      <OwnerField v-model="wanted.workspaceId" :without="taken" />
    </div>
  </ConfirmDialog>
</template>
