<script setup lang="ts">
import AppDialog from '#renderer/ui/AppDialog.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Caller } from './caller.ts';
import { asYaml } from './content.ts';
import TextBlock from './TextBlock.vue';
import { t } from './words.ts';

defineProps<{ caller: Caller }>();
</script>

<template>
  <AppDialog
    v-if="caller.unconfirmed"
    :title="t('callTitle', { name: revealControls(caller.unconfirmed.tool) })"
    :confirm="t('call')"
    destructive
    @submit="caller.send.run({ ...caller.unconfirmed, confirmed: true })"
    @close="caller.drop()"
  >
    <p>{{ t('callText') }}</p>
    <TextBlock :caption="t('arguments')" :text="asYaml(caller.unconfirmed.arguments)" />
  </AppDialog>
</template>
