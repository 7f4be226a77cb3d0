<script setup lang="ts">
import { useQueryCache } from '@pinia/colada';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import PathField from '#renderer/platform/PathField.vue';
import { api } from '../api.ts';
import { adoptionOf } from './scan.ts';
import { t } from './words.ts';

const [router, cache, path] = [useRouter(), useQueryCache(), ref('')];

/** The path is read here, so that a wrong one can be corrected. `AdoptView` takes the answer over. */
async function read() {
  const paths = [path.value];
  const { candidates } = await api.computer.candidates({ body: { paths } });
  cache.setQueryData(['candidates', ...paths], candidates);
  await router.push(adoptionOf(paths));
}
</script>

<template>
  <ConfirmDialog :title="t('importTitle')" :confirm="t('read')" wide :action="read">
    <p class="text-muted">{{ t('importText') }}</p>
    <PathField v-model="path" :label="t('folderOrZip')" :kinds="['folder', 'zip']" />
  </ConfirmDialog>
</template>
