<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import FileBrowser from '#renderer/registry/files/FileBrowser.vue';
import { useOpenPlace } from '#renderer/registry/files/open-place.ts';
import FindingList from '#renderer/registry/findings/FindingList.vue';
import UpstreamLine from '#renderer/registry/sources/upstream/UpstreamLine.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import TextField from '#renderer/ui/TextField.vue';
import { LIMITS } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
import { keepBoth, outcomeOf, pickOnly, rivalsOf, type Choice } from './choices.ts';
import { fileSetOf, storedFiles, versionFiles } from './folder-files.ts';
import LocalCard from './LocalCard.vue';
import { t } from './words.ts';

const { choice, choices } = defineProps<{ choice: Choice; choices: Choice[] }>();
const name = defineModel<string>('name', { required: true });

const [router, place] = [useRouter(), useOpenPlace()];
const outcome = computed(() => outcomeOf(choice, choices));
/** The copy that this one is compared with, unless it would replace the registry's version. */
const rival = computed(() => {
  const rivals = outcome.value === 'nextVersion' ? [] : rivalsOf(choice, choices);
  return rivals.find(({ isTicked }) => isTicked) ?? rivals[0];
});
const namesake = computed(() =>
  outcome.value === 'nextVersion' ? choice.candidate.namesake : null,
);

const { data: files } = useQuery({
  key: () => [
    'candidate',
    choice.candidate.digest,
    rival.value?.candidate.digest ?? null,
    namesake.value?.latestVersion ?? 0,
  ],
  async query() {
    const [own, other, skill] = [
      choice.candidate.files,
      rival.value?.candidate.files,
      namesake.value,
    ];
    const before = other
      ? storedFiles(other)
      : skill && (await versionFiles(skill.id, skill.latestVersion));
    return fileSetOf(before ?? undefined, storedFiles(own));
  },
  placeholderData: (previous) => previous,
});

/** The editor opens only UTF-8. */
const canRepair = computed(() => {
  const { digest, checks } = choice.candidate;
  return (
    digest !== null &&
    !checks.some(({ level, reason }) => level === 'error' && reason === 'not-utf8')
  );
});
const repairing = useQuickAction(async () => {
  const draft = await api.drafts.create({ body: { files: choice.candidate.files } });
  await router.push(`/skills/drafts/${draft.id}`);
});
</script>

<template>
  <header class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5">
    <div class="flex items-center gap-3">
      <TextField
        v-model.trim="name"
        :label="t('name')"
        label-is="hidden"
        :aria-invalid="outcome === 'badName'"
        :disabled="outcome === 'invalid'"
        :maxlength="LIMITS.nameLength"
        spellcheck="false"
        class="w-64 shrink-0 font-medium"
      />
      <div class="flex max-h-16 min-w-0 flex-col overflow-y-auto text-xs text-muted">
        <PathLabel v-for="{ label } in choice.candidate.sources" :key="label" :path="label" />
      </div>
    </div>
    <UpstreamLine
      v-if="choice.candidate.installedFrom"
      :upstream="{ ...choice.candidate.installedFrom, commit: null, link: null }"
    />
    <AppNotice v-if="outcome === 'invalid'" tone="danger">
      {{ t(canRepair ? 'repairText' : 'repairOnDisk') }}
      <template v-if="canRepair" #action>
        <AppButton :busy="repairing.busy" @click="repairing.run()">{{ t('repair') }}</AppButton>
      </template>
    </AppNotice>
    <AppNotice v-else-if="outcome === 'badName'" tone="danger">{{ t('nameRule') }}</AppNotice>
    <AppNotice v-else-if="rival || namesake" tone="warning">
      {{
        rival
          ? t('rivalText', { path: rival.candidate.sources[0]?.label ?? '' })
          : t('namesakeText', { version: namesake?.latestVersion ?? 0 })
      }}
      <template #action>
        <AppButton
          :disabled="choice.isTicked && outcome !== 'clash'"
          @click="pickOnly(choice, choices)"
          >{{ t(rival ? 'pickThis' : 'asNextVersion') }}</AppButton
        >
        <AppButton @click="keepBoth(choice, choices)">{{ t('keepBoth') }}</AppButton>
      </template>
    </AppNotice>
  </header>
  <LocalCard
    v-if="choice.candidate.digest"
    :key="choice.candidate.digest"
    :source="{ digest: choice.candidate.digest }"
    :files="choice.candidate.files"
  />
  <FindingList
    :key="choice.id"
    :findings="choice.candidate.checks"
    :files="choice.candidate.files"
    class="border-b"
    @open="place.open"
  />
  <FileBrowser v-if="files" :files :findings="choice.candidate.checks" first-view="source" />
</template>
