<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { ROLES, type Account } from '#shared/identity/accounts/schemas.ts';
import { t } from './words.ts';

const role = defineModel<Account['role']>({ required: true });
</script>

<template>
  <SelectField v-model="role" name="role" :label="t('role')" :hint="t(`roleHint.${role}`)">
    <option v-for="name in ROLES" :key="name" :value="name">{{ t(`role.${name}`) }}</option>
  </SelectField>
</template>
