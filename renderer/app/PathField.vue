<!-- A path to type, or in the desktop app to choose. -->
<script setup lang="ts">
import AppButton from '#renderer/ui/AppButton.vue';
import FormField from '#renderer/ui/FormField.vue';
import type { PathKind } from '#shared/app/desktop-bridge.ts';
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
  <div class="flex items-end gap-2">
    <FormField :label class="flex-1">
      <input
        v-model.trim="path"
        data-focus
        required
        spellcheck="false"
        :placeholder="example"
        class="control"
      />
    </FormField>
    <AppButton v-for="kind in desktop ? kinds : []" :key="kind" @click="pick(kind)">{{
      t(`pick.${kind}`)
    }}</AppButton>
  </div>
</template>
