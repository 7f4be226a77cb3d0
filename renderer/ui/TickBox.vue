<!--
  A checkbox in a row or a grid, where the words beside it are not its own. It shows `checked` and
  holds no state. Give it a `label` unless a `<label>` is around it.
-->
<script setup lang="ts">
defineProps<{ checked: boolean; label?: string }>();
</script>

<template>
  <input type="checkbox" :checked :aria-label="label" />
</template>
