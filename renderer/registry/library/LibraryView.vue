<!-- The Library's header, over whichever list the address names. It knows kinds only by their declarations. -->
<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { RouterLink, RouterView, useRoute, useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { linkTo, useOpenList } from './kinds.ts';
import KindTabs from './KindTabs.vue';
import ScopeSwitch from './ScopeSwitch.vue';
import { t } from './words.ts';

const [route, router, viewer] = [useRoute(), useRouter(), useViewer()];
const { kind, scope } = useOpenList();
const q = useUrlValue('q');

const showKind = (wanted: LibraryKind) =>
  router.push(
    linkTo(wanted, scope.value, { query: { q: route.query.q, scope: route.query.scope } }),
  );
const showScope = (wanted: LibraryScope) =>
  router.push(linkTo(kind.value, wanted, { query: { q: route.query.q } }));

const isPreview = computed(() => viewer.isAdmin && scope.value === 'catalog');

// An admin's link shows a member the same entry in the catalog.
const mayOpen = computed(() => viewer.isAdmin || scope.value !== 'team');
watchEffect(() => {
  if (mayOpen.value) return;
  const [id, query] = [String(route.params.id ?? ''), { q: route.query.q, tag: route.query.tag }];
  void router.replace(linkTo(kind.value, 'catalog', { id, query }));
});
</script>

<template>
  <div v-if="mayOpen" class="toolbar gap-x-3 py-1.5">
    <h1 class="text-base font-semibold">{{ t('title') }}</h1>
    <SearchField v-model="q" :label="t('search')" class="w-40 xl:w-52" />
    <KindTabs :open="kind" :scope @choose="showKind" />
    <div class="ml-auto flex items-center gap-2">
      <AppButton
        v-if="isPreview || (scope === 'team' && viewer.hasTeam)"
        variant="quiet"
        :icon="Eye"
        :label="t('preview')"
        :aria-pressed="isPreview"
        class="aria-pressed:bg-selected aria-pressed:text-ink"
        @click="showScope(isPreview ? 'team' : 'catalog')"
      />
      <ScopeSwitch :kind :open="scope" @choose="showScope" />
    </div>
  </div>
  <p v-if="isPreview" class="flex shrink-0 gap-2 border-b bg-panel px-3 py-1 text-xs text-muted">
    {{ t('previewText') }}
    <RouterLink
      :to="linkTo(kind, 'team', { id: String(route.params.id ?? ''), query: { q: route.query.q } })"
      class="link"
      >{{ t('manage') }}</RouterLink
    >
  </p>
  <RouterView v-if="mayOpen" />
</template>
