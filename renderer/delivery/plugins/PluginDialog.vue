<!-- Installs, updates or removes a plugin, after showing all that this would write and run. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed, ref, watch } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { Computer } from '#shared/delivery/computer/schemas.ts';
import { AGENTS, USUAL_AGENTS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { FULL_AGENTS } from '#shared/delivery/plugins/places.ts';
import type { InstalledPlugin } from '#shared/delivery/plugins/schemas.ts';
import { api } from '../api.ts';
import PluginPreview from './PluginPreview.vue';
import { t } from './words.ts';

const props = defineProps<{
  name: string;
  scope?: string;
  removes?: boolean;
  computer: Computer;
  installed: InstalledPlugin[];
}>();
const { name, removes, computer } = { ...props };

const where = ref(props.scope ?? '');
const agents = ref<AgentId[]>([]);
const offered = ref<AgentId[]>([]);
watch(where, chooseAgents, { immediate: true });

function chooseAgents(scope: string) {
  const install = props.installed.find((one) => one.name === name && one.scope === scope);
  const present = computer.presentAgents;
  agents.value = removes ? [] : (install?.agents ?? (present.length > 0 ? present : USUAL_AGENTS));
  offered.value = [...new Set([...FULL_AGENTS, ...present, ...agents.value])];
}

const goal = computed(() => ({ name, scope: where.value, agents: agents.value }));
const isChosen = computed(() => removes || agents.value.length > 0);
const { data, error, isLoading, refetch } = useQuery({
  // The key has no topic, so that what is being read never changes under the reader's eyes.
  key: () => ['plugin-preview', goal.value],
  query: () => api.computer.previewPlugin({ body: goal.value }),
  enabled: isChosen,
  refetchOnWindowFocus: false,
  gcTime: 0,
});
const preview = computed(() => (isChosen.value && !error.value ? data.value : undefined));

const overwrites = ref(false);
watch(
  () => preview.value?.fingerprint,
  () => (overwrites.value = false),
);
const isContested = computed(() => preview.value?.changes.some(({ conflict }) => conflict));
const confirm = computed(() => {
  if (removes) return t('confirmRemove');
  return t(preview.value?.programs.length ? 'confirmPrograms' : 'confirmInstall');
});

async function change() {
  const body = { ...goal.value, seen: preview.value?.fingerprint };
  const { kept } = await api.computer.changePlugin({ body }).catch((failure: unknown) => {
    void refetch();
    throw failure;
  });
  toast([t(removes ? 'removed' : 'installed', { name }), kept[0] && t('kept')].join(' ').trim());
}
</script>

<template>
  <ConfirmDialog
    :title="
      t(removes ? 'removeTitle' : 'installTitle', {
        name: preview?.version ? `${name} v${preview.version}` : name,
      })
    "
    :confirm
    :action="change"
    :disabled="!preview || isLoading || (isContested && !overwrites)"
    :destructive="removes"
    huge
  >
    <div v-if="!removes" class="flex flex-wrap items-start gap-x-6 gap-y-2">
      <SelectField v-model="where" :label="t('where')" class="w-56">
        <option v-for="{ path, label } in computer.scopes" :key="path" :value="path">
          {{ label || t('everyProject') }}
        </option>
      </SelectField>
      <fieldset class="min-w-0 flex-1">
        <legend class="mb-2 font-medium">{{ t('agents') }}</legend>
        <div class="flex flex-wrap gap-x-4 gap-y-1">
          <CheckboxField
            v-for="id in offered"
            :key="id"
            v-model="agents"
            :value="id"
            :label="AGENTS[id].title"
          />
        </div>
      </fieldset>
    </div>
    <!-- The height is fixed, so that the buttons stay where they are as the choice changes. -->
    <div class="flex h-[48vh] flex-col gap-3 overflow-y-auto" tabindex="0">
      <p v-if="!isChosen" class="text-muted">{{ t('chooseAgent') }}</p>
      <ErrorNotice v-else :error />
      <CheckboxField v-if="isContested" v-model="overwrites" :label="t('overwrite')" />
      <PluginPreview v-if="preview" :preview />
    </div>
  </ConfirmDialog>
</template>
