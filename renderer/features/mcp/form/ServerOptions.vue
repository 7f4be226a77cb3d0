<script setup lang="ts">
import { computed, reactive } from 'vue';
import FormField from '#renderer/ui/FormField.vue';
import { LIBRARY_LIMITS } from '#shared/limits.ts';
import { SIDE_EFFECT_LEVELS } from '#shared/mcp/schemas.ts';
import { t as common } from '../words.ts';
import type { ServerFields } from './fields.ts';
import { t } from './words.ts';

const { refreshes } = defineProps<{ refreshes: boolean }>();
const fields = defineModel<ServerFields>({ required: true });

const DURATIONS = ['connectTimeoutMs', 'callTimeoutMs', 'toolRefreshIntervalMs'] as const;
const durations = DURATIONS.slice(0, refreshes ? 3 : 2).map((name) =>
  reactive({
    name,
    seconds: computed({
      get: () => fields.value[name] / 1000,
      set: (seconds) => (fields.value[name] = Math.round(seconds * 1000)),
    }),
  }),
);
</script>

<template>
  <details>
    <summary class="cursor-default font-medium">{{ t('more') }}</summary>
    <div class="mt-3 grid grid-cols-6 gap-3">
      <FormField :label="t('icon')">
        <input v-model.trim="fields.icon" :maxlength="LIBRARY_LIMITS.iconLength" class="control" />
      </FormField>
      <FormField :label="t('description')" class="col-span-5">
        <input
          v-model.trim="fields.description"
          :maxlength="LIBRARY_LIMITS.displayDescriptionLength"
          class="control"
        />
      </FormField>
      <FormField
        v-for="duration in durations"
        :key="duration.name"
        :label="t(duration.name)"
        class="col-span-2"
      >
        <input v-model.lazy="duration.seconds" type="number" min="0" step="any" class="control" />
      </FormField>
      <FormField :label="t('sideEffects')" :hint="t('sideEffectsHint')" class="col-span-3">
        <select v-model="fields.defaultSideEffectLevel" class="control">
          <option v-for="level in SIDE_EFFECT_LEVELS" :key="level" :value="level">
            {{ common(`effect.${level}`) }}
          </option>
        </select>
      </FormField>
      <FormField :label="t('prefix')" :hint="t('prefixHint')" class="col-span-3">
        <input v-model.trim="fields.toolPrefix" maxlength="32" spellcheck="false" class="control" />
      </FormField>
      <FormField
        v-if="fields.transport === 'stdio'"
        :label="t('cwd')"
        :hint="t('cwdHint')"
        class="col-span-6"
      >
        <input v-model.trim="fields.cwd" spellcheck="false" class="control" />
      </FormField>
      <template v-else>
        <FormField :label="t('clientId')" :hint="t('clientIdHint')" class="col-span-3">
          <input v-model.trim="fields.oauthClientId" spellcheck="false" class="control" />
        </FormField>
        <FormField :label="t('clientSecret')" class="col-span-3">
          <input v-model.trim="fields.oauthClientSecret" autocomplete="off" class="control" />
        </FormField>
      </template>
    </div>
  </details>
</template>
