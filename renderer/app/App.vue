<script setup lang="ts">
import { useRoute } from 'vue-router';
import SignInView from '#renderer/features/accounts/SignInView.vue';
import AppShell from './AppShell.vue';
import { token } from './session.ts';

const route = useRoute();
</script>

<template>
  <AppShell v-if="token && route.name !== 'sign-in'" />
  <SignInView v-else />
</template>
