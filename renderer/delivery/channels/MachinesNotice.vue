<!-- Says, before deleting, how many machines have the skills and what becomes of them there. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { MachineCountRequest } from '#shared/delivery/channels/schemas.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { of } = defineProps<{ of: MachineCountRequest; forGood: boolean }>();

const { data: counted, error } = useQuery({
  key: ['installs', 'machines', JSON.stringify(of)],
  query: () => api.rollout.countMachines({ body: of }),
  refetchOnMount: 'always',
  gcTime: 0,
});
</script>

<template>
  <!-- The room is kept from the start, or the answer would push the dialog's buttons down. -->
  <div class="grid min-h-19">
    <ErrorNotice v-if="error" :error />
    <AppNotice v-else-if="counted" :tone="counted.notRecalled > 0 ? 'warning' : 'neutral'">
      <template v-if="counted.machines === 0">{{ t('onNoMachine') }}</template>
      <template v-else>
        <b class="font-semibold">{{ t('onMachines', { count: counted.machines }) }}</b>
        {{
          t(counted.notRecalled === 0 ? 'recallStays' : forGood ? 'staysForGood' : 'staysInstalled')
        }}
      </template>
    </AppNotice>
  </div>
</template>
