<!-- Asks for the variables of an imported file. One that is left empty stays missing. -->
<script setup lang="ts">
import FormField from '#renderer/ui/FormField.vue';

defineProps<{ names: string[] }>();
const values = defineModel<Record<string, string>>({ required: true });

function set(name: string, { target }: Event) {
  const entries = Object.entries({ ...values.value, [name]: (target as HTMLInputElement).value });
  values.value = Object.fromEntries(entries.filter(([, value]) => value));
}
</script>

<template>
  <div class="grid grid-cols-2 gap-3">
    <FormField v-for="name in names" :key="name" :label="name">
      <input autocomplete="off" spellcheck="false" class="control" @input="set(name, $event)" />
    </FormField>
  </div>
</template>
