<!-- The shortest way from nothing to a push: one field and one button. -->
<script setup lang="ts">
import { ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import KeyHandover from './KeyHandover.vue';
import { t } from './words.ts';

const name = ref(t('defaultName'));
const secret = ref('');

const create = useAction(async () => {
  secret.value = (await api.keys.create({ body: { name: name.value } })).key;
});
</script>

<template>
  <KeyHandover v-if="secret" :secret />
  <form v-else class="flex flex-col gap-2" @submit.prevent="create.run()">
    <div class="flex items-center gap-2">
      <label class="flex items-center gap-2">
        <span class="text-muted">{{ t('keyName') }}</span>
        <input v-model.trim="name" required maxlength="100" class="control w-56" />
      </label>
      <AppButton type="submit" variant="primary" :busy="create.busy">{{ t('create') }}</AppButton>
    </div>
    <ErrorNotice :error="create.error" />
  </form>
</template>
