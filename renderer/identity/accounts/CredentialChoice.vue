<!-- Credentials that are about to end. The model holds the ids of those that were unticked. -->
<script setup lang="ts">
import TickBox from '#renderer/ui/TickBox.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { Credential } from '#shared/identity/accounts/schemas.ts';
import { t } from './words.ts';

defineProps<{ label: string; credentials: Credential[]; showsHolder?: boolean }>();
const keep = defineModel<string[]>({ required: true });

function toggle(id: string) {
  const others = keep.value.filter((one) => one !== id);
  keep.value = keep.value.includes(id) ? others : [...others, id];
}
</script>

<template>
  <fieldset class="min-w-0 text-left">
    <legend class="mb-2">{{ label }}</legend>
    <div class="rows">
      <label v-for="{ id, kind, name, holder, lastUsedAt } in credentials" :key="id">
        <TickBox :checked="!keep.includes(id)" @change="toggle(id)" />
        <span class="mr-auto min-w-0">
          <span class="block truncate font-medium">{{
            kind === 'resetLink' ? holder : name || t('anyone')
          }}</span>
          <span class="block truncate text-xs text-muted">
            {{ t(`kind.${kind}`) }}
            <template v-if="showsHolder && holder && kind !== 'resetLink'">· {{ holder }}</template>
          </span>
        </span>
        <span v-if="lastUsedAt" class="shrink-0 text-xs text-muted"
          >{{ t('lastUsed') }} <TimeAgo :time="lastUsedAt"
        /></span>
        <span v-else class="shrink-0 text-xs text-muted">{{ t('neverUsed') }}</span>
      </label>
    </div>
  </fieldset>
</template>
