<script setup lang="ts">
import { computed } from 'vue';
import LazyField from '#renderer/ui/LazyField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import { SIDE_EFFECT_LEVELS } from '#shared/mcp/servers/schemas.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { t as common } from '../servers/words.ts';
import type { ServerFields } from './fields.ts';
import NamesField from './NamesField.vue';
import { t } from './words.ts';

const { refreshes } = defineProps<{ refreshes: boolean }>();
const fields = defineModel<ServerFields>({ required: true });

const DURATIONS = ['connectTimeoutMs', 'callTimeoutMs', 'toolRefreshIntervalMs'] as const;
const durations = DURATIONS.slice(0, refreshes ? 3 : 2).map((name) => ({
  name,
  // The server's own refusal would count in milliseconds.
  limits:
    name === 'toolRefreshIntervalMs'
      ? { min: 0 }
      : { min: MCP_LIMITS.shortestTimeoutMs / 1000, max: MCP_LIMITS.longestTimeoutMs / 1000 },
}));
const included = computed({
  get: () => fields.value.includeTools ?? [],
  set: (names) => (fields.value.includeTools = names.length > 0 ? names : null),
});
</script>

<template>
  <details>
    <summary class="cursor-default font-medium">{{ t('more') }}</summary>
    <div class="mt-3 grid grid-cols-6 gap-3">
      <TextField
        v-model.trim="fields.icon"
        name="icon"
        :label="t('icon')"
        :maxlength="SKILL_LIMITS.iconLength"
      />
      <TextField
        v-model.trim="fields.description"
        name="description"
        :label="t('description')"
        :maxlength="SKILL_LIMITS.displayDescriptionLength"
        class="col-span-5"
      />
      <LazyField
        v-for="{ name, limits } in durations"
        :key="name"
        v-bind="limits"
        :name
        :label="t(name)"
        :value="fields[name] / 1000"
        type="number"
        required
        step="any"
        class="col-span-2"
        @change="fields[name] = Math.round(Number($event) * 1000)"
      />
      <SelectField
        v-model="fields.defaultSideEffectLevel"
        name="defaultSideEffectLevel"
        :label="t('sideEffects')"
        :hint="t('sideEffectsHint')"
        class="col-span-3"
      >
        <option v-for="level in SIDE_EFFECT_LEVELS" :key="level" :value="level">
          {{ common(`effect.${level}`) }}
        </option>
      </SelectField>
      <TextField
        v-model.trim="fields.toolPrefix"
        name="toolPrefix"
        :label="t('prefix')"
        :hint="t('prefixHint')"
        maxlength="32"
        spellcheck="false"
        class="col-span-3"
      />
      <NamesField
        v-model="included"
        name="includeTools"
        :label="t('includeTools')"
        :hint="t('includeToolsHint')"
        class="col-span-3"
      />
      <NamesField
        v-model="fields.excludeTools"
        name="excludeTools"
        :label="t('excludeTools')"
        class="col-span-3"
      />
      <TextField
        v-if="fields.transport === 'stdio'"
        v-model.trim="fields.cwd"
        name="cwd"
        :label="t('cwd')"
        :hint="t('cwdHint')"
        spellcheck="false"
        class="col-span-6"
      />
      <template v-else>
        <TextField
          v-model.trim="fields.oauthClientId"
          name="oauthClientId"
          :label="t('clientId')"
          :hint="t('clientIdHint')"
          spellcheck="false"
          class="col-span-3"
        />
        <TextField
          v-model.trim="fields.oauthClientSecret"
          name="oauthClientSecret"
          :label="t('clientSecret')"
          autocomplete="off"
          class="col-span-3"
        />
        <NamesField
          v-model="fields.oauthScopes"
          name="oauthScopes"
          :label="t('scopes')"
          :hint="t('scopesHint')"
          class="col-span-6"
        />
      </template>
    </div>
  </details>
</template>
