<!-- A path to type, or in the desktop app to choose. -->
<script setup lang="ts">
import AppButton from '#renderer/ui/AppButton.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { PathKind } from '#shared/platform/desktop-bridge.ts';
import { desktop } from './desktop.ts';
import { t } from './words.ts';

const { example = '~/code/project' } = defineProps<{
  label: string;
  kinds: PathKind[];
  example?: string;
}>();
const path = defineModel<string>({ required: true });

async function pick(kind: PathKind) {
  path.value = (await desktop?.pickPath(kind)) || path.value;
}
</script>

<template>
  <div class="flex items-start gap-2">
    <TextField
      v-model.trim="path"
      :name="['path', 'paths', 'folder']"
      :label
      data-focus
      required
      spellcheck="false"
      :placeholder="example"
      class="flex-1"
    />
    <AppButton
      v-for="kind in desktop ? kinds : []"
      :key="kind"
      class="mt-5.5"
      @click="pick(kind)"
      >{{ t(`pick.${kind}`) }}</AppButton
    >
  </div>
</template>
