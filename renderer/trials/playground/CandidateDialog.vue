<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed, ref, watch } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import RadioRow from '#renderer/ui/RadioRow.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { Source } from '#shared/trials/playground/sources.ts';
import {
  findCandidates,
  findVersions,
  CANDIDATE_GROUPS,
  type CandidateGroup,
} from './candidates.ts';
import { t } from './words.ts';

const { firstSearch = '', choose } = defineProps<{
  title: string;
  firstSearch?: string;
  choose: (source: Source, name: string) => unknown;
}>();
const emit = defineEmits<{ close: [] }>();

const viewer = useViewer();
const groups = viewer.isAdmin ? CANDIDATE_GROUPS : (['skills', 'private'] as const);
const [group, q, id] = [ref<CandidateGroup>('skills'), ref(firstSearch), ref('')];
const {
  data: candidates,
  error,
  isPlaceholderData,
} = useQuery({
  key: () => ['skill-candidates', group.value, q.value],
  query: () => findCandidates(group.value, q.value, viewer.isAdmin),
  placeholderData: (previous) => previous,
  gcTime: 0,
});
watch(candidates, (found) => (id.value = found?.[0]?.id ?? ''));
const chosen = computed(() =>
  isPlaceholderData.value ? undefined : candidates.value?.find((one) => one.id === id.value),
);

/** The version's number, or 0 for whichever is published. */
const version = ref(0);
const { data: history } = useQuery({
  key: () => ['skill-versions', id.value],
  query: () => findVersions(id.value, viewer.isAdmin),
  enabled: () => group.value === 'skills' && chosen.value !== undefined,
  gcTime: 0,
});
watch(history, (found) => (version.value = found?.isPublished ? 0 : (found?.versions[0] ?? 0)));

function source(): Source {
  if (group.value !== 'skills') return { kind: group.value, id: id.value };
  return version.value
    ? { kind: 'version', id: id.value, version: version.value }
    : { kind: 'published', id: id.value };
}
</script>

<template>
  <ConfirmDialog
    :title
    :confirm="t('choose')"
    :disabled="!chosen || (group === 'skills' && !history)"
    :action="() => choose(source(), chosen?.name ?? '')"
    @close="emit('close')"
  >
    <SegmentedControl
      v-model="group"
      :label="t('from')"
      :options="groups.map((value) => ({ value, label: t(`from.${value}`) }))"
    />
    <TextField
      v-model="q"
      :label="t('find')"
      label-is="hidden"
      data-focus
      type="search"
      maxlength="200"
      :placeholder="t('find')"
    />
    <ErrorNotice :error />
    <div
      role="radiogroup"
      :aria-label="t('skills')"
      class="h-60 divide-y overflow-y-auto rounded-lg border"
    >
      <RadioRow
        v-for="one in candidates"
        :key="one.id"
        v-model="id"
        name="candidate"
        :value="one.id"
      >
        <span class="min-w-0">
          <span class="block truncate font-medium">{{ one.name }}</span>
          <span class="block truncate text-xs text-muted">{{ one.detail }}</span>
        </span>
      </RadioRow>
      <p v-if="candidates?.length === 0" class="p-4 text-center text-muted">
        {{ t('nothingFound') }}
      </p>
    </div>
    <SelectField
      v-if="group === 'skills'"
      v-model="version"
      :label="t('version')"
      label-is="beside"
      :disabled="!history"
      class="self-start"
      control-class="min-w-24"
    >
      <option v-if="history?.isPublished" :value="0">{{ t('followPublished') }}</option>
      <option v-for="number in history?.versions" :key="number" :value="number">
        v{{ number }}
      </option>
    </SelectField>
  </ConfirmDialog>
</template>
