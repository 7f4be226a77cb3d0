<script setup lang="ts">
import { Send } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import type { OwnSkill } from '#shared/personal/own-items/schemas.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { skill } = defineProps<{ skill: OwnSkill }>();

const fields = ref<{ message: string }>();
const { data: namesakes } = useQuery({
  key: () => ['skills', 'catalog-named', skill.name],
  query: () => api.catalog.list({ query: { name: skill.name, limit: 1 } }),
  enabled: () => fields.value !== undefined,
});
const propose = () => api.ownSkills.propose({ id: skill.id, body: { ...fields.value } });
</script>

<template>
  <AppButton :icon="Send" @click="fields = { message: '' }">{{ t('propose') }}</AppButton>
  <ConfirmDialog
    v-if="fields"
    :title="t('proposeTitle', { name: skill.name })"
    :confirm="t('confirmPropose')"
    :kept="{ key: `propose:${skill.id}`, fields }"
    :action="propose"
    @close="fields = undefined"
  >
    <p>{{ t('proposeText') }}</p>
    <p v-if="skill.source?.name === skill.name">{{ t('proposesChange', { name: skill.name }) }}</p>
    <p v-else-if="namesakes?.meta.total" class="text-warning">
      {{ t('proposesOver', { name: skill.name }) }}
    </p>
    <p v-if="skill.source?.name === skill.name && skill.source.hasChanged" class="text-warning">
      {{ t('proposesOutdated') }}
    </p>
    <p v-if="skill.recall" class="text-warning">{{ t('proposesRecalled') }}</p>
    <TextAreaField
      v-model="fields.message"
      name="message"
      :label="t('message')"
      data-focus
      rows="3"
      :maxlength="SKILL_LIMITS.noteLength"
    />
  </ConfirmDialog>
</template>
