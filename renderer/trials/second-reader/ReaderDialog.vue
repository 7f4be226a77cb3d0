<!-- Turns the second reader on, and says first what will be sent where. -->
<script setup lang="ts">
import { computed, reactive } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import NumberField from '#renderer/ui/NumberField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import { locale } from '#renderer/ui/translate.ts';
import { MAX_DAILY_TOKENS } from '#shared/platform/settings/fields.ts';
import { addressOf } from '#shared/trials/models/providers.ts';
import type { Profile } from '#shared/trials/models/schemas.ts';
import { DEFAULT_DAILY_TOKENS } from '#shared/trials/second-reader/limits.ts';
import type { ReaderState } from '#shared/trials/second-reader/schemas.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { reader, profiles } = defineProps<{ reader: ReaderState['reader']; profiles: Profile[] }>();
const emit = defineEmits<{ close: [] }>();

/** Each language is named in itself. */
const LANGUAGES = { en: 'English', zh: '简体中文' };

const fields = reactive({
  profileId: (profiles.find(({ id }) => id === reader?.model?.id) ?? profiles[0])?.id ?? '',
  readsEveryItem: reader?.readsEveryItem ?? false,
  dailyTokens: reader?.dailyTokens ?? DEFAULT_DAILY_TOKENS,
  language: reader?.language ?? (locale.value === 'zh' ? 'zh' : 'en'),
});
const address = computed(() => {
  const profile = profiles.find(({ id }) => id === fields.profileId);
  return profile ? addressOf(profile).base : '';
});

function save() {
  const dailyTokens = fields.readsEveryItem ? fields.dailyTokens : reader?.dailyTokens;
  return api.secondReader.turnOn({ body: { ...fields, dailyTokens, address: address.value } });
}
</script>

<template>
  <ConfirmDialog
    :title="t('dialogTitle')"
    :confirm="t(reader ? 'confirmChange' : 'confirmOn')"
    :action="save"
    @close="emit('close')"
  >
    <div class="grid grid-cols-[2fr_1fr] gap-3">
      <SelectField v-model="fields.profileId" name="profileId" :label="t('model')" required>
        <option v-for="{ id, presetName } in profiles" :key="id" :value="id">
          {{ presetName }}
        </option>
      </SelectField>
      <SelectField v-model="fields.language" name="language" :label="t('language')">
        <option v-for="(name, code) in LANGUAGES" :key="code" :value="code">{{ name }}</option>
      </SelectField>
    </div>
    <CheckboxField
      v-model="fields.readsEveryItem"
      name="readsEveryItem"
      :label="t('everyItem')"
      :hint="t('everyItemHint')"
    />
    <NumberField
      v-if="fields.readsEveryItem"
      v-model="fields.dailyTokens"
      name="dailyTokens"
      :label="t('dailyTokens')"
      :min="0"
      :max="MAX_DAILY_TOKENS"
      required
    />
    <AppNotice tone="warning">
      {{ t(fields.readsEveryItem ? 'consent.every' : 'consent.asked', { address }) }}
    </AppNotice>
  </ConfirmDialog>
</template>
