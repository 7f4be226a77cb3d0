<!-- One of several choices that share a `name` and a model. The slot describes it. -->
<script setup lang="ts" generic="Value">
defineProps<{ name: string; value: Value }>();
const chosen = defineModel<Value>();
</script>

<template>
  <label class="flex items-center gap-2.5 px-3 py-1.5 has-checked:bg-selected">
    <input v-model="chosen" type="radio" :name :value />
    <slot />
  </label>
</template>
