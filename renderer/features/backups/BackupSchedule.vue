<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ConfirmDialog from '#renderer/app/ConfirmDialog.vue';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatTime } from '#renderer/ui/format.ts';
import type { BackupOverview, BackupSettings } from '#shared/backups/routes.ts';
import PathField from '../computer/PathField.vue';
import { t } from './words.ts';

const { overview } = defineProps<{ overview: BackupOverview }>();

const USUAL_HOURS = [1, 24, 168, 0] as const;

const update = (body: Partial<BackupSettings>) => api.backups.update({ body });
const change = useAction(update);
const hours = computed({
  get: () => overview.settings.intervalHours,
  set: (intervalHours) => void change.run({ intervalHours }),
});
const keep = ref(overview.settings.keep);
const folder = ref<string>();
</script>

<template>
  <div class="flex items-center gap-3">
    {{ t('folder') }}
    <code class="ml-auto text-xs wrap-anywhere">{{ overview.folder }}</code>
    <AppButton v-if="overview.settings.folder" @click="change.run({ folder: '' })">{{
      t('useDefault')
    }}</AppButton>
    <AppButton @click="folder = overview.settings.folder">{{ t('change') }}</AppButton>
  </div>
  <AppNotice v-if="!overview.settings.folder">{{ t('sameDisk') }}</AppNotice>
  <div class="flex items-center gap-3">
    <label for="backup-schedule" class="mr-auto">{{ t('schedule') }}</label>
    <span v-if="overview.nextAt" class="text-xs text-muted">{{
      t('next', { time: formatTime(overview.nextAt) })
    }}</span>
    <select id="backup-schedule" v-model="hours" class="control">
      <option v-for="usual in USUAL_HOURS" :key="usual" :value="usual">
        {{ t(`every.${usual}`) }}
      </option>
      <option v-if="!USUAL_HOURS.some((usual) => usual === hours)" :value="hours">
        {{ t('everyHours', { hours }) }}
      </option>
    </select>
  </div>
  <label v-if="hours > 0" class="flex items-center justify-between">
    {{ t('keep') }}
    <input
      v-model="keep"
      type="number"
      required
      min="1"
      max="1000"
      class="control w-20"
      @change="($event.target as HTMLInputElement).reportValidity() && change.run({ keep })"
    />
  </label>
  <ErrorNotice :error="change.error" />

  <ConfirmDialog
    v-if="folder !== undefined"
    :title="t('changeTitle')"
    :confirm="t('save')"
    :action="() => update({ folder })"
    @close="folder = undefined"
  >
    <PathField v-model="folder" :label="t('folder')" :kinds="['folder']" example="~/Backups" />
  </ConfirmDialog>
</template>
