<!-- The ways by which skills come in for review. -->
<script setup lang="ts">
import KeyList from '#renderer/identity/keys/KeyList.vue';
import { t } from './words.ts';
</script>

<template>
  <KeyList>
    <h1 class="mr-2 text-base font-semibold">{{ t('title') }}</h1>
  </KeyList>
</template>
