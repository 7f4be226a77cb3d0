<script setup lang="ts">
import { reactive, ref, shallowRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import PathField from '#renderer/platform/PathField.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import type { Exported } from '#shared/app/backups/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const [isAsking, exported] = [ref(false), shallowRef<Exported>()];
const wanted = reactive({ folder: '', history: false });
async function exportAll() {
  exported.value = await api.backups.export({ body: wanted });
}
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('export') }}</h2>
      <AppButton @click="isAsking = true">{{ t('exportNow') }}</AppButton>
    </div>
    <p class="text-muted">{{ t('exportText') }}</p>
    <AppNotice v-if="exported" :tone="exported.damaged.length > 0 ? 'warning' : 'success'">
      {{
        t('exported', {
          path: exported.path,
          skills: exported.skills,
          plugins: exported.plugins,
          prompts: exported.prompts,
        })
      }}
      <p v-if="exported.damaged.length > 0">
        {{ t('leftOut', { names: exported.damaged.join(', ') }) }}
      </p>
    </AppNotice>
  </section>
  <ConfirmDialog
    v-if="isAsking"
    :title="t('export')"
    :confirm="t('confirmExport')"
    :kept="{ key: 'export', fields: wanted }"
    :action="exportAll"
    @close="isAsking = false"
  >
    <PathField
      v-model="wanted.folder"
      :label="t('exportInto')"
      :kinds="['folder']"
      example="~/Documents"
    />
    <CheckboxField v-model="wanted.history" :label="t('history')" />
  </ConfirmDialog>
</template>
