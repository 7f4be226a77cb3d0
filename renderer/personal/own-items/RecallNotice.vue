<!-- Says that a private skill was made from a recalled version, and offers the ways to decide. -->
<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { t as entryWords } from '#renderer/registry/entries/words.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { OwnSkill } from '#shared/personal/own-items/schemas.ts';
import { api } from '../api.ts';
import UpdateDialog from './UpdateDialog.vue';
import { t } from './words.ts';

const { skill } = defineProps<{
  skill: OwnSkill;
  recall: NonNullable<OwnSkill['recall']>;
  /** What deleting it costs. */
  warning: string;
  remove: () => Promise<unknown>;
}>();

const dialog = ref<'update' | 'keep' | 'remove'>();
const keep = () => api.ownSkills.update({ id: skill.id, body: { keepRecalled: true } });
</script>

<template>
  <AppNotice :tone="recall.isKept ? 'warning' : 'danger'">
    <p>
      {{ t('recalled', { name: recall.name, version: recall.version, reason: recall.reason }) }}
    </p>
    <p>{{ t(recall.isKept ? 'recallKept' : 'recallWithheld') }}</p>
    <div class="mt-1.5 flex flex-wrap gap-2">
      <AppButton v-if="skill.source" @click="dialog = 'update'">{{
        t('updateRecalled')
      }}</AppButton>
      <AppButton @click="dialog = 'remove'">{{ entryWords('remove') }}</AppButton>
      <AppButton v-if="!recall.isKept" @click="dialog = 'keep'">{{ t('keep') }}</AppButton>
    </div>
  </AppNotice>

  <UpdateDialog
    v-if="dialog === 'update'"
    kind="skills"
    :item="skill"
    @close="dialog = undefined"
  />
  <ConfirmDialog
    v-if="dialog === 'keep'"
    :title="t('keepTitle', { name: skill.name })"
    :confirm="t('confirmKeep')"
    :action="keep"
    destructive
    @close="dialog = undefined"
  >
    <p>
      {{ t('recalled', { name: recall.name, version: recall.version, reason: recall.reason }) }}
    </p>
    <p>{{ t(skill.workspaceId ? 'keepShared' : 'keepText', { name: skill.workspaceName }) }}</p>
  </ConfirmDialog>
  <ConfirmDialog
    v-if="dialog === 'remove'"
    :title="entryWords('removeTitle', { name: skill.name })"
    :confirm="entryWords('confirmRemove')"
    :action="remove"
    destructive
    @close="dialog = undefined"
  >
    <p>{{ warning }}</p>
  </ConfirmDialog>
</template>
