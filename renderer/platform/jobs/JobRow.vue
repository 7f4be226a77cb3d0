<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatTime } from '#renderer/ui/format.ts';
import { canCancel, canRetry, type Job } from '#shared/platform/jobs/routes.ts';
import { useQuickAction } from '../action.ts';
import { api } from '../api.ts';
import { labelOf } from '../registered-domains.ts';
import { signedIn } from '../session.ts';
import { describeCause } from './cause.ts';
import JobStatus from './JobStatus.vue';
import { t } from './words.ts';

const { job } = defineProps<{ job: Job }>();

const isWaiting = computed(() => job.status === 'pending' || job.status === 'retry_waiting');
/** A delivery's subject names its event by its code. */
const subject = computed(() =>
  job.subject.replace(/(?<= ← )(?:push|verdict|publish|source|test)\b/, (event) =>
    t(`event.${event as 'push' | 'verdict' | 'publish' | 'source' | 'test'}`),
  ),
);
const facts = computed(() =>
  [
    job.subject && labelOf('jobTypes', job.jobType),
    isWaiting.value ? t('next', { time: formatTime(job.availableAt) }) : formatTime(job.updatedAt),
    job.attemptCount > (job.lastError ? 0 : 1) &&
      t('attempts', { made: job.attemptCount, most: job.maxAttempts }),
    typeof job.result?.status === 'number' && `HTTP ${job.result.status}`,
  ].filter(Boolean),
);
const maySteer = computed(() => job.jobType !== 'backup.create' || signedIn.value?.isOwner);
const act = useQuickAction((action: 'retry' | 'cancel') => api.jobs[action]({ id: job.id }));
</script>

<template>
  <div class="flex min-h-14 items-center gap-2 border-b px-3 py-2">
    <div class="flex min-w-0 flex-1 flex-col gap-0.5">
      <div class="flex items-center gap-2">
        <span class="truncate font-medium" :title="subject">{{
          subject || labelOf('jobTypes', job.jobType)
        }}</span>
        <JobStatus :job />
        <progress
          v-if="job.status === 'running' && job.progressTotal"
          :aria-label="t('progress')"
          :value="job.progressCurrent"
          :max="job.progressTotal"
          class="w-20"
        />
      </div>
      <p class="text-xs text-muted">{{ facts.join(' · ') }}</p>
      <p v-if="job.lastError" class="line-clamp-3 text-xs wrap-anywhere text-danger">
        {{ describeCause(job) }}
      </p>
    </div>
    <AppButton v-if="maySteer && canRetry(job)" @click="act.run('retry')">{{
      t(isWaiting ? 'runNow' : 'retry')
    }}</AppButton>
    <AppButton v-if="maySteer && canCancel(job)" @click="act.run('cancel')">{{
      t('cancel')
    }}</AppButton>
  </div>
</template>
