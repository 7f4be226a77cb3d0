<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { shallowRef } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import { toast } from '#renderer/ui/toast.ts';
import { pushLimitsSchema, type PushLimits } from '#shared/platform/settings/routes.ts';
import { useAction } from '../action.ts';
import { api } from '../api.ts';
import ErrorNotice from '../ErrorNotice.vue';
import { useRefresh } from '../live.ts';
import PushLimitFields from './PushLimitFields.vue';
import { t } from './words.ts';

const refresh = useRefresh();
const { data: saved, error } = useQuery({ key: ['settings'], query: () => api.settings.get({}) });
const typed = shallowRef<Record<keyof PushLimits, number | null>>();

const save = useAction(async () => {
  await api.settings.update({ body: pushLimitsSchema.parse(typed.value) });
  await refresh(['settings']);
  typed.value = undefined;
  toast(t('saved'));
});
</script>

<template>
  <AppForm class="flex flex-col gap-3" @submit="save.run()">
    <p class="text-muted">{{ t('limitsText') }}</p>
    <PushLimitFields
      v-if="saved"
      :model-value="typed ?? saved"
      required
      @update:model-value="typed = $event"
    />
    <ErrorNotice :error="save.error ?? error" />
    <AppButton
      type="submit"
      variant="primary"
      class="self-start"
      :disabled="!typed"
      :busy="save.busy"
      >{{ t('save') }}</AppButton
    >
  </AppForm>
</template>
