<script setup lang="ts">
import { describeFinding } from '#renderer/registry/findings/describe.ts';
import { LEVEL_STYLES } from '#renderer/registry/findings/levels.ts';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { TONE_TEXT } from '#renderer/ui/tone.ts';
import type { ImportedServer } from '#shared/mcp/config/schemas.ts';
import { t } from './words.ts';

defineProps<{ server: ImportedServer }>();
const chosen = defineModel<string[]>({ required: true });
</script>

<template>
  <li>
    <CheckboxField
      v-model="chosen"
      :value="server.name"
      :label="server.name"
      label-is="hidden"
      :disabled="server.outcome !== 'added' && server.outcome !== 'changed'"
    />
    <div class="min-w-0 flex-1 text-xs">
      <p class="text-sm font-medium">{{ revealControls(server.name) }}</p>
      <p class="font-mono text-muted">{{ revealControls(server.address) }}</p>
      <p
        v-for="(check, index) in server.checks"
        :key="index"
        :class="TONE_TEXT[LEVEL_STYLES[check.level].tone]"
      >
        {{ describeFinding(check) }}
      </p>
    </div>
    <span v-if="server.outcome === 'exists'" class="chip">{{ t('exists') }}</span>
    <span v-else-if="server.outcome === 'changed'" class="chip">{{ t('changed') }}</span>
  </li>
</template>
