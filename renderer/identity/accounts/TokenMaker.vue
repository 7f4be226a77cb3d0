<!-- Names a new token and shows it once. It is no form, since it may stand inside a dialog's. -->
<script setup lang="ts">
import { ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { provideFieldScope } from '#renderer/ui/field-scope.ts';
import TextField from '#renderer/ui/TextField.vue';
import { t } from './words.ts';

const { make } = defineProps<{
  words: Record<'token' | 'name' | 'action', string>;
  make: (name: string) => Promise<{ token: string }>;
}>();

provideFieldScope();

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
  <div class="flex items-start gap-2">
    <TextField
      v-model.trim="name"
      name="name"
      :label="words.name"
      label-is="hidden"
      :placeholder="words.name"
      maxlength="100"
      class="flex-1"
      @keydown.enter.prevent="$event.isComposing || create.run()"
    />
    <AppButton :disabled="!name" :busy="create.busy" @click="create.run()">{{
      words.action
    }}</AppButton>
  </div>
  <ErrorNotice :error="create.error" />
</template>
