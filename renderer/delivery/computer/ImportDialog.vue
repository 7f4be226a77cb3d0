<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import PathField from '#renderer/platform/PathField.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { adoptionOf } from './scan.ts';
import { t } from './words.ts';

const [router, path] = [useRouter(), ref('')];
</script>

<template>
  <AppDialog
    :title="t('importTitle')"
    :confirm="t('read')"
    wide
    @submit="router.push(adoptionOf([path]))"
  >
    <p class="text-muted">{{ t('importText') }}</p>
    <PathField v-model="path" :label="t('folderOrZip')" :kinds="['folder', 'zip']" />
  </AppDialog>
</template>
