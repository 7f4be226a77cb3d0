<!-- Where the code that `skilldesk login` shows is confirmed. -->
<script setup lang="ts">
import { SquareTerminal } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import TextField from '#renderer/ui/TextField.vue';
import { t as accountWords } from '../accounts/words.ts';
import { api } from '../api.ts';
import DeviceRequest from './DeviceRequest.vue';
import { t } from './words.ts';

const CODE_LENGTH = 8;

const inUrl = useUrlValue('code');
const typed = ref(inUrl.value);
watch(inUrl, () => (typed.value = inUrl.value));
const code = computed(() => typed.value.normalize('NFKC').replace(/[^a-z]/gi, ''));

const { data: request, error } = useQuery({
  key: () => ['device', code.value],
  query: () => api.devices.get({ code: code.value }),
  enabled: () => code.value.length === CODE_LENGTH,
  gcTime: 0,
});
const outcome = ref('');
watch(code, () => (outcome.value = ''));
</script>

<template>
  <EmptyState :icon="SquareTerminal" :title="t('title')" :text="t('text')">
    <h1 class="sr-only">Skilldesk</h1>
    <div class="flex w-full max-w-sm flex-col gap-3 text-left">
      <TextField
        v-model="typed"
        :label="t('code')"
        label-is="hidden"
        placeholder="XXXX-XXXX"
        autofocus
        autocomplete="off"
        maxlength="20"
        control-class="h-11 text-center font-mono text-xl tracking-widest uppercase"
      />
      <ErrorNotice :error />
      <template v-if="outcome">
        <AppNotice tone="success">{{ outcome }}</AppNotice>
        <RouterLink to="/welcome" class="link self-center">{{
          accountWords('getSkills')
        }}</RouterLink>
      </template>
      <DeviceRequest v-else-if="request" :key="code" :code :request @done="outcome = $event" />
    </div>
  </EmptyState>
</template>
