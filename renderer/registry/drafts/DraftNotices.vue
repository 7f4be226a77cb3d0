<!-- Says what has happened to the draft from outside, and offers the next step for each. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import { codeOf, describeError } from '#renderer/platform/errors.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { toast } from '#renderer/ui/toast.ts';
import { isDisplaced, type Draft } from '#shared/registry/drafts/schemas.ts';
import { api } from '../api.ts';
import type { Autosave } from './autosave.ts';
import { t } from './words.ts';
import type { WorkingCopy } from './working-copy.ts';

const { draft, autosave, copy } = defineProps<{
  draft: Draft;
  autosave: Autosave;
  copy: WorkingCopy;
}>();
const emit = defineEmits<{ open: [path: string] }>();

const router = useRouter();
const clash = computed(() => {
  const codes = [autosave.error, autosave.loadError].map(codeOf);
  if (codes.includes('draft_not_found')) return 'gone';
  return codes.includes('draft_conflict') ? 'changedElsewhere' : undefined;
});
// The draft as last written does not learn what happens to its skill afterwards.
const versions = computed(() => {
  const { latestVersion, standingVersion } = autosave.latest ?? draft;
  return { latestVersion, standingVersion };
});
const current = computed(() => versions.value.standingVersion ?? versions.value.latestVersion ?? 0);
const displaced = computed(() => isDisplaced({ ...draft, ...versions.value }));
const values = computed(() => ({
  name: draft.name,
  base: draft.baseVersion ?? 0,
  version: current.value,
  latest: versions.value.latestVersion ?? 0,
}));

const keepMine = useQuickAction(async () => {
  const { skillId, baseVersion: version } = draft;
  const base = skillId && version ? { skillId, version } : undefined;
  const files = await copy.upload();
  const created = await api.drafts.create({ body: { files, base } }).catch((error: unknown) => {
    if (codeOf(error) !== 'skill_not_found') throw error;
    return api.drafts.create({ body: { files } });
  });
  autosave.adopt(created);
  await router.replace({ params: { id: created.id } });
});
const takeTheirs = useQuickAction(async () =>
  autosave.adopt(await api.drafts.get({ id: draft.id })),
);

const keptPaths = shallowRef<string[]>([]);
const merge = useQuickAction(async () => {
  const merged = await autosave.rewrite(({ id, revision }) =>
    api.drafts.merge({ id, body: { revision } }),
  );
  const pathsOf = (wanted: string) =>
    merged.conflicts.flatMap(({ path, kind }) => (kind === wanted ? path : []));
  keptPaths.value = pathsOf('kept');
  const [marked] = pathsOf('marked');
  if (marked) emit('open', marked);
  toast(t(marked ? 'mergedWithConflicts' : 'merged', { version: merged.baseVersion ?? 0 }));
});
</script>

<template>
  <div class="flex shrink-0 flex-col gap-2 border-b p-2 empty:hidden">
    <AppNotice v-if="clash" tone="danger">
      {{ t(clash) }}
      <template #action>
        <AppButton v-if="clash !== 'gone'" @click="takeTheirs.run()">{{
          t('takeTheirs')
        }}</AppButton>
        <AppButton variant="primary" :busy="keepMine.busy" @click="keepMine.run()">{{
          t('keepMine')
        }}</AppButton>
      </template>
    </AppNotice>
    <AppNotice v-else-if="autosave.error" tone="danger">
      {{ t('notStoredBecause', { cause: describeError(autosave.error) }) }}
      <template #action
        ><AppButton @click="autosave.flush()">{{ t('retry') }}</AppButton></template
      >
    </AppNotice>
    <AppNotice v-else-if="displaced" tone="warning">
      {{ t(values.base > current ? 'baseWithdrawn' : 'displaced', values) }}
      <template #action>
        <AppButton variant="primary" :busy="merge.busy" @click="merge.run()">{{
          t('merge', values)
        }}</AppButton>
      </template>
    </AppNotice>
    <AppNotice v-else-if="draft.skillId && versions.standingVersion === null" tone="warning">{{
      t('allWithdrawn', values)
    }}</AppNotice>
    <AppNotice v-else-if="current < values.latest">{{ t('passesOver', values) }}</AppNotice>
    <AppNotice v-if="keptPaths.length > 0" tone="warning">
      {{ t('kept', { paths: keptPaths.join(', ') }) }}
      <template #action
        ><AppButton @click="keptPaths = []">{{ t('understood') }}</AppButton></template
      >
    </AppNotice>
  </div>
</template>
