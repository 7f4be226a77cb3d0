<script setup lang="ts">
import type { PublishKey } from '#shared/identity/keys/routes.ts';
import BulkRejectDialog from './BulkRejectDialog.vue';
import { t } from './words.ts';

defineProps<{ publishKey: PublishKey }>();
</script>

<template>
  <BulkRejectDialog
    :title="t('keyTitle', { name: publishKey.name, count: publishKey.pendingCount })"
    :text="t('keyText')"
    :suggested-reason="t('keyReason')"
    :which="{ submitterId: publishKey.id }"
  />
</template>
