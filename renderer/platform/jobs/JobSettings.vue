<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { JOB_STATUSES } from '#shared/platform/jobs/routes.ts';
import { useUrlValue } from '../url-state.ts';
import JobList from './JobList.vue';
import { t } from './words.ts';

const status = useUrlValue('status');
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('title') }}</h2>
      <SelectField v-model="status" :label="t('status')" label-is="hidden">
        <option value="">{{ t('all') }}</option>
        <option v-for="name in JOB_STATUSES" :key="name" :value="name">
          {{ t(`status.${name}`) }}
        </option>
      </SelectField>
    </div>
    <p class="text-muted">{{ t('text') }}</p>
    <JobList
      :label="t('title')"
      :filter="{ status: JOB_STATUSES.find((name) => name === status) }"
    />
  </section>
</template>
