<!-- Asks for the variables of an imported file. One that is left empty stays missing. -->
<script setup lang="ts">
import TextField from '#renderer/ui/TextField.vue';

defineProps<{ names: string[] }>();
const values = defineModel<Record<string, string>>({ required: true });

function set(name: string, typed = '') {
  const entries = Object.entries({ ...values.value, [name]: typed });
  values.value = Object.fromEntries(entries.filter(([, value]) => value));
}
</script>

<template>
  <div class="grid grid-cols-2 gap-3">
    <TextField
      v-for="name in names"
      :key="name"
      :model-value="values[name]"
      :name="`values.${name}`"
      :label="name"
      autocomplete="off"
      spellcheck="false"
      @update:model-value="set(name, $event)"
    />
  </div>
</template>
