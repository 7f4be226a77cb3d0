<!-- Names a new token and shows it once. It is no form, since it may stand inside a dialog's. -->
<script setup lang="ts">
import { ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { t } from './words.ts';

const { make } = defineProps<{
  words: Record<'token' | 'name' | 'action', string>;
  make: (name: string) => Promise<{ token: string }>;
}>();

const [name, secret] = [ref(''), ref('')];
const create = useAction(async () => {
  if (!name.value) return;
  secret.value = (await make(name.value)).token;
  name.value = '';
});
</script>

<template>
  <template v-if="secret">
    <AppNotice tone="warning">{{ t('tokenOnce') }}</AppNotice>
    <CopyBlock :label="words.token" :text="secret" />
  </template>
  <div class="flex gap-2">
    <input
      v-model.trim="name"
      :aria-label="words.name"
      :placeholder="words.name"
      maxlength="100"
      class="control flex-1"
      @keydown.enter.prevent="$event.isComposing || create.run()"
    />
    <AppButton :disabled="!name" :busy="create.busy" @click="create.run()">{{
      words.action
    }}</AppButton>
  </div>
  <ErrorNotice :error="create.error" />
</template>
