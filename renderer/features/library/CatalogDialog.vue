<script setup lang="ts">
import { reactive } from 'vue';
import { api } from '#renderer/app/api.ts';
import ConfirmDialog from '#renderer/app/ConfirmDialog.vue';
import FormField from '#renderer/ui/FormField.vue';
import { LIBRARY_LIMITS } from '#shared/limits.ts';
import type { Skill } from '#shared/skills/schemas.ts';
import TagsField from './TagsField.vue';
import { t } from './words.ts';

const props = defineProps<{ skill: Skill }>();

const ICONS = ['📝', '🔍', '🧪', '🚀', '🛠️', '📊', '🎨', '📚', '💬', '🔒', '🌐'];

const { id, name, description, tags, icon, displayDescription, enabled, starter } = {
  ...props.skill,
};
const shown = { tags, icon, displayDescription, enabled, starter };
const fields = reactive({ ...shown });

/** Only what was changed here is sent, so that someone else's change to another field stays. */
function save() {
  const changed = Object.entries(fields).filter(
    ([field, value]) => String(value) !== String(shown[field as keyof typeof shown]),
  );
  return api.library.update({ id, body: Object.fromEntries(changed) });
}
</script>

<template>
  <ConfirmDialog :title="t('catalogTitle', { name })" :confirm="t('save')" :action="save">
    <p class="text-muted">{{ t('catalogText') }}</p>
    <TagsField v-model="fields.tags" :label="t('tags')" focus />
    <FormField :label="t('displayDescription')" :hint="t('displayDescriptionHint')">
      <textarea
        v-model="fields.displayDescription"
        rows="3"
        :maxlength="LIBRARY_LIMITS.displayDescriptionLength"
        :placeholder="description"
        class="control py-1.5"
      />
    </FormField>
    <div class="flex items-end gap-1">
      <FormField :label="t('icon')" class="mr-1 w-16">
        <input
          v-model="fields.icon"
          :maxlength="LIBRARY_LIMITS.iconLength"
          class="control text-center"
        />
      </FormField>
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
    <label class="flex items-center gap-1.5"
      ><input v-model="fields.enabled" type="checkbox" />{{ t('listed') }}</label
    >
    <label class="flex items-center gap-1.5"
      ><input v-model="fields.starter" type="checkbox" />{{ t('starter') }}</label
    >
  </ConfirmDialog>
</template>
