<!-- An enabled server, as members see it. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { formatNumber, revealControls } from '#renderer/ui/format.ts';
import { addressOf } from '#shared/mcp/target.ts';
import { descriptionOf } from '#shared/mcp/tools.ts';
import SkillIcon from '../skills/SkillIcon.vue';
import ClientConfig from './config/ClientConfig.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();

const { data: server, error } = useQuery({
  key: () => ['mcp', 'offered', id],
  query: () => api.offeredMcp.get({ id }),
  placeholderData: (previous) => previous,
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="server">
    <header class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5">
      <div class="flex items-center gap-2">
        <SkillIcon :skill="server" />
        <h2 class="truncate text-lg font-semibold">{{ server.name }}</h2>
      </div>
      <p v-if="server.description" class="wrap-anywhere">{{ server.description }}</p>
      <p class="truncate font-mono text-xs text-muted">{{ revealControls(addressOf(server)) }}</p>
    </header>
    <div tabindex="0" class="min-h-0 flex-1 overflow-y-auto px-4">
      <section class="section pb-0">
        <h2>{{ t('useIt') }}</h2>
        <ClientConfig source="offeredMcp" :server-id="server.id" />
      </section>
      <section class="section">
        <div class="flex items-baseline gap-3">
          <h2>{{ t('toolCount', { count: server.tools.length }) }}</h2>
          <span class="text-xs text-muted" :title="t('tokensHint')">
            {{ t('tokens', { number: formatNumber(server.tokenCost) }) }}
          </span>
        </div>
        <ul class="rows">
          <li v-for="(tool, index) in server.tools" :key="index">
            <span class="w-1/3 shrink-0 font-mono text-xs wrap-anywhere">{{
              revealControls(tool.name)
            }}</span>
            <span class="line-clamp-3 wrap-anywhere text-muted">{{
              revealControls(descriptionOf(tool))
            }}</span>
          </li>
        </ul>
      </section>
    </div>
  </template>
</template>
