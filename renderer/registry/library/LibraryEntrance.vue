<!-- Opens the Library at the team's items. Which list that is depends on the viewer, whom the router does not know. -->
<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { linkTo, teamScopeOf, useOpenList } from './kinds.ts';

const { query } = useRoute();
const { kind } = useOpenList();
void useRouter().replace(linkTo(kind.value, teamScopeOf(useViewer()), { query }));
</script>

<template>
  <LoadingBar />
</template>
