<!-- A form outside a dialog. Its fields show the errors that its `ErrorNotice` has for them. -->
<script setup lang="ts">
import { provideFieldScope } from './field-scope.ts';

const emit = defineEmits<{ submit: [] }>();
provideFieldScope();
</script>

<template>
  <form @submit.prevent="emit('submit')"><slot /></form>
</template>
