<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import PathField from '#renderer/platform/PathField.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { provideFieldScope } from '#renderer/ui/field-scope.ts';
import { formatTime } from '#renderer/ui/format.ts';
import NumberField from '#renderer/ui/NumberField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import type { BackupOverview, BackupSettings } from '#shared/app/backups/routes.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { overview } = defineProps<{ overview: BackupOverview }>();

const USUAL_HOURS = [1, 24, 168, 0] as const;

provideFieldScope();

const update = (body: Partial<BackupSettings>) => api.backups.update({ body });
const change = useAction(update);
const wanted = reactive({ intervalHours: 0, keep: 0 });
function reset() {
  const { intervalHours, keep } = overview.settings;
  Object.assign(wanted, { intervalHours, keep });
}
watch(() => [overview.settings.intervalHours, overview.settings.keep].join(), reset, {
  immediate: true,
});

const reachOf = ({ intervalHours, keep }: typeof wanted) => intervalHours * keep;
const reach = computed(() => {
  const hours = reachOf(wanted);
  return hours < 48 ? t('hours', { count: hours }) : t('days', { count: Math.round(hours / 24) });
});

/** Only a number of backups is kept, so making them more often costs the older ones. */
const isAsking = ref(false);
async function apply() {
  const since = Date.now() - reachOf(wanted) * HOUR_MS;
  isAsking.value =
    wanted.intervalHours > 0 &&
    reachOf(wanted) < (reachOf(overview.settings) || Infinity) &&
    overview.backups.some(({ kind, createdAt }) => kind === 'scheduled' && createdAt < since);
  if (isAsking.value) return;
  await change.run(wanted);
  if (change.error) reset();
}
function close() {
  isAsking.value = false;
  reset();
}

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
  <AppNotice v-if="overview.folderMissing" tone="warning">{{ t('folderMissing') }}</AppNotice>
  <SelectField
    v-model="wanted.intervalHours"
    name="intervalHours"
    :label="t('schedule')"
    label-is="beside"
    :hint="overview.nextAt ? t('next', { time: formatTime(overview.nextAt) }) : undefined"
    @change="apply"
  >
    <option v-for="usual in USUAL_HOURS" :key="usual" :value="usual">
      {{ t(`every.${usual}`) }}
    </option>
    <option
      v-if="!USUAL_HOURS.some((usual) => usual === wanted.intervalHours)"
      :value="wanted.intervalHours"
    >
      {{ t('everyHours', { hours: wanted.intervalHours }) }}
    </option>
  </SelectField>
  <NumberField
    v-if="wanted.intervalHours > 0"
    v-model="wanted.keep"
    name="keep"
    :label="t('keep')"
    label-is="beside"
    :hint="wanted.keep > 0 ? t('reach', { reach }) : undefined"
    required
    min="1"
    max="1000"
    control-class="w-20"
    @change="($event.target as HTMLInputElement).reportValidity() && apply()"
  />
  <ErrorNotice :error="change.error" />

  <ConfirmDialog
    v-if="isAsking"
    :title="t('shortenTitle', { reach })"
    :confirm="t('shorten')"
    destructive
    :action="() => update(wanted)"
    @close="close"
  >
    <p>{{ t('shortenText', { count: wanted.keep }) }}</p>
  </ConfirmDialog>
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
