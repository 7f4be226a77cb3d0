<!-- The shortest way from nothing to a push: one field and one button. -->
<script setup lang="ts">
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextField from '#renderer/ui/TextField.vue';
import { api } from '../api.ts';
import { useKeyCount } from './count.ts';
import { t } from './words.ts';

const emit = defineEmits<{ made: [key: { id: string; key: string }] }>();

const keyCount = useKeyCount();
const name = ref(t('defaultName'));
const create = useAction(async () =>
  emit('made', await api.keys.create({ body: { name: name.value } })),
);
</script>

<template>
  <RouterLink v-if="keyCount" to="/keys" class="link">{{ t('goToKeys') }}</RouterLink>
  <AppForm v-else-if="keyCount === 0" class="flex flex-col gap-2" @submit="create.run()">
    <p class="mb-1 text-muted">{{ t('firstKey') }}</p>
    <div class="flex items-start justify-center gap-2">
      <TextField
        v-model.trim="name"
        name="name"
        :label="t('keyName')"
        label-is="beside"
        required
        maxlength="100"
        control-class="w-56"
      />
      <AppButton type="submit" variant="primary" :busy="create.busy">{{ t('create') }}</AppButton>
    </div>
    <ErrorNotice :error="create.error" />
  </AppForm>
</template>
