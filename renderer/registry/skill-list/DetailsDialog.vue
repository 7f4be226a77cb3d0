<script setup lang="ts">
import { reactive } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { api } from '../api.ts';
import { useWords } from './kind-words.ts';
import TagsField from './TagsField.vue';

const props = defineProps<{ skill: Skill }>();

const t = useWords();

const ICONS = ['📝', '🔍', '🧪', '🚀', '🛠️', '📊', '🎨', '📚', '💬', '🔒', '🌐'];

const { id, name, description, tags, icon, displayDescription, enabled, starter } = {
  ...props.skill,
};
const shown = { tags, icon, displayDescription, enabled, starter };
const fields = reactive({ ...shown });
useKeptFields(`details:${id}`, fields);

/** Only what was changed here is sent, so that someone else's change to another field stays. */
function save() {
  const changed = Object.entries(fields).filter(
    ([field, value]) => String(value) !== String(shown[field as keyof typeof shown]),
  );
  return api.organize.update({ id, body: Object.fromEntries(changed) });
}
</script>

<template>
  <ConfirmDialog :title="t('detailsTitle', { name })" :confirm="t('save')" :action="save">
    <p class="text-muted">{{ t('detailsText') }}</p>
    <TagsField v-model="fields.tags" name="tags" :label="t('tags')" focus />
    <TextAreaField
      v-model="fields.displayDescription"
      name="displayDescription"
      :label="t('displayDescription')"
      :hint="t('displayDescriptionHint')"
      rows="3"
      :maxlength="SKILL_LIMITS.displayDescriptionLength"
      :placeholder="description"
    />
    <div class="flex items-end gap-1">
      <TextField
        v-model="fields.icon"
        name="icon"
        :label="t('icon')"
        :maxlength="SKILL_LIMITS.iconLength"
        class="mr-1 w-16"
        control-class="text-center"
      />
      <button
        v-for="choice in ICONS"
        :key="choice"
        type="button"
        tabindex="-1"
        :aria-pressed="choice === fields.icon"
        class="size-7 rounded-md text-lg hover:bg-hover aria-pressed:bg-selected"
        @click="fields.icon = choice === fields.icon ? '' : choice"
        v-text="choice"
      />
    </div>
    <CheckboxField v-model="fields.enabled" :label="t('listed')" />
    <CheckboxField v-model="fields.starter" :label="t('starter')" />
  </ConfirmDialog>
</template>
