<script setup lang="ts">
import { LogIn, Pencil, PlugZap, Unplug } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useAction, useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import { isOwnServer, type McpServer } from '#shared/mcp/servers/schemas.ts';
import ServerDialog from '../form/ServerDialog.vue';
import ValueFields from '../form/ValueFields.vue';
import ProblemNotice from '../servers/ProblemNotice.vue';
import { serverApi, testerApi } from '../servers/server-routes.ts';
import SignInDialog from '../servers/SignInDialog.vue';
import CommandConsent from './CommandConsent.vue';
import DiagnosisReport from './DiagnosisReport.vue';
import DiagnosisSteps from './DiagnosisSteps.vue';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();

const tester = useTester();
const dialog = ref<'edit' | 'signIn'>();
// While a new attempt runs, the last one's failure is no longer the news.
const state = computed(() => (tester.connect.busy ? 'connecting' : tester.state));
const problem = computed(() =>
  state.value === 'connecting' ? null : (tester.diagnosis?.problem ?? server.lastProblem),
);
const status = computed(() => (problem.value ? 'failing' : state.value));
/** The steps of a diagnosis from before the failure would all read as passed. */
const hasFailedSince = computed(
  () => tester.state === 'failing' || (problem.value !== null && !tester.diagnosis?.problem),
);
const disconnect = useQuickAction(() => testerApi(server.id).disconnect({ id: server.id }));

const values = ref<Record<string, string>>({});
const fillIn = useAction(() =>
  serverApi(server.id).update({ id: server.id, body: { values: values.value } }),
);
</script>

<template>
  <div tabindex="0" class="min-h-0 flex-1 overflow-y-auto p-4">
    <AppForm
      v-if="server.missingValues.length > 0"
      class="flex max-w-3xl flex-col gap-3"
      @submit="fillIn.run()"
    >
      <p>{{ t(isOwnServer(server.id) ? 'ownValuesText' : 'valuesText') }}</p>
      <ValueFields v-model="values" :names="server.missingValues" />
      <ErrorNotice :error="fillIn.error" />
      <AppButton type="submit" variant="primary" :busy="fillIn.busy" class="self-start">{{
        t('saveValues')
      }}</AppButton>
    </AppForm>
    <CommandConsent v-else-if="server.transport === 'stdio' && !server.commandConfirmed" :server />
    <div v-else class="flex max-w-3xl flex-col gap-3">
      <div class="flex items-center gap-2">
        <AppButton
          :variant="status === 'connected' ? 'plain' : 'primary'"
          :icon="PlugZap"
          :busy="state === 'connecting'"
          @click="tester.connect.run()"
        >
          {{ t(tester.diagnosis ? 'reconnect' : 'connect') }}
        </AppButton>
        <AppButton
          v-if="tester.state && tester.state !== 'disconnected'"
          :icon="Unplug"
          @click="disconnect.run()"
        >
          {{ t('disconnect') }}
        </AppButton>
        <span v-if="status" role="status" class="text-muted">{{ t(`state.${status}`) }}</span>
      </div>
      <ErrorNotice :error="tester.connect.error" />
      <ProblemNotice v-if="problem" :problem>
        <AppButton
          v-if="problem.code.startsWith('sign_in')"
          variant="primary"
          :icon="LogIn"
          @click="dialog = 'signIn'"
        >
          {{ t('signIn') }}
        </AppButton>
        <AppButton v-else :icon="Pencil" @click="dialog = 'edit'">{{ t('edit') }}</AppButton>
      </ProblemNotice>
      <ProblemNotice
        v-for="warning in tester.diagnosis?.warnings ?? server.warnings"
        :key="warning.code"
        :problem="warning"
        tone="warning"
      />
      <template v-if="tester.diagnosis && !hasFailedSince">
        <DiagnosisSteps
          :steps="tester.diagnosis.steps"
          :is-program="server.transport === 'stdio'"
        />
        <DiagnosisReport :diagnosis="tester.diagnosis" />
      </template>
      <p v-else-if="!tester.diagnosis" class="text-muted">{{ t('connectText') }}</p>
    </div>
  </div>
  <ServerDialog v-if="dialog === 'edit'" :existing="server" @close="dialog = undefined" />
  <SignInDialog v-if="dialog === 'signIn'" :server @close="dialog = undefined" />
</template>
