<!-- Leads from a search that finds nothing in the open list to the lists in which it does. -->
<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { textOf } from '#renderer/platform/registered-domains.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import { allKinds, linkTo, teamScopeOf, useOpenList } from './kinds.ts';
import { useMatchCount } from './match-count.ts';
import { t } from './words.ts';

const [q, open, viewer] = [useUrlValue('q'), useOpenList(), useViewer()];

const shared = open.scope.value === 'own' ? teamScopeOf(viewer) : open.scope.value;
const lists = [shared, 'own' as const].flatMap((scope) =>
  allKinds().map((kind) => ({ kind, scope, count: useMatchCount({ kind, scope }) })),
);
const others = computed(() =>
  lists.filter(
    ({ kind, scope, count }) =>
      count.value && (kind.name !== open.kind.value.name || scope !== open.scope.value),
  ),
);
</script>

<template>
  <div v-if="others.length > 0" class="flex flex-col items-center gap-1 px-4">
    <p class="text-muted">{{ t('foundElsewhere') }}</p>
    <RouterLink
      v-for="{ kind, scope, count } in others"
      :key="scope + kind.name"
      :to="linkTo(kind, scope, { query: { q } })"
      class="link"
    >
      {{
        t('matches', {
          scope: t(scope === 'own' ? 'own' : viewer.hasTeam ? 'team' : 'teamOfOne'),
          kind: textOf(kind.label),
          number: formatNumber(count.value ?? 0),
        })
      }}
    </RouterLink>
  </div>
</template>
