<script setup lang="ts">
import FormField from '#renderer/ui/FormField.vue';
import { ROLES, type Account } from '#shared/accounts/schemas.ts';
import { t } from './words.ts';

const role = defineModel<Account['role']>({ required: true });
</script>

<template>
  <FormField :label="t('role')" :hint="t(`roleHint.${role}`)">
    <select v-model="role" class="control">
      <option v-for="name in ROLES" :key="name" :value="name">{{ t(`role.${name}`) }}</option>
    </select>
  </FormField>
</template>
