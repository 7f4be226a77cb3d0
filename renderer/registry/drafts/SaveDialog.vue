<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { KINDS } from '#shared/registry/kinds/kind.ts';
import type { NewVersion } from '#shared/registry/skills/schemas.ts';
import { api } from '../api.ts';
import { describeFinding } from '../findings/describe.ts';
import NewVersionDialog from '../skills/NewVersionDialog.vue';
import type { Autosave } from './autosave.ts';
import { t } from './words.ts';

const { draft, autosave, findings } = defineProps<{
  draft: Draft;
  autosave: Autosave;
  findings: Finding[];
}>();

const router = useRouter();
const { data: skill } = useQuery({
  key: () => ['skills', 'one', draft.skillId ?? ''],
  query: () => api.skills.get({ id: draft.skillId ?? '' }),
  enabled: () => draft.skillId !== null,
});
const serious = computed(() =>
  findings.filter(({ level }) => level === 'error' || level === 'danger'),
);

async function save(fields: NewVersion) {
  const { id, revision } = await autosave.settled();
  const saved = await autosave.end(() => api.drafts.save({ id, body: { ...fields, revision } }));
  await router.replace(`/${KINDS[saved.kind].plural}/${saved.id}`);
  return saved;
}
</script>

<template>
  <NewVersionDialog
    :title="
      t('saveTitle', {
        name: draft.name || t('unnamed'),
        version: (skill?.latestVersion ?? draft.latestVersion ?? 0) + 1,
      })
    "
    :confirm="t('confirmSave')"
    :skill
    :source="draft.baseVersion"
    :disabled="serious.some(({ level }) => level === 'error')"
    :make="save"
  >
    <AppNotice
      v-for="(finding, index) in serious.slice(0, 4)"
      :key="index"
      :tone="finding.level === 'error' ? 'danger' : 'warning'"
    >
      <span class="font-mono text-xs text-muted">{{
        [finding.path, finding.line].filter(Boolean).join(':')
      }}</span>
      {{ describeFinding(finding) }}
    </AppNotice>
  </NewVersionDialog>
</template>
