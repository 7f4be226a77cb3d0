<!-- What members may spend on the models, and what each has spent. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed, ref, shallowRef } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { loadAll } from '#renderer/platform/pages.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import { USAGE_DAYS, type MemberUsage } from '#shared/trials/models/usage.ts';
import { api } from '../api.ts';
import AllowanceDialog from './AllowanceDialog.vue';
import UsageBars from './UsageBars.vue';
import { t } from './words.ts';

const SHOWN_AT_FIRST = 20;

const showsAll = ref(false);
const { data: settings } = useQuery({ key: ['settings'], query: () => api.settings.get({}) });
const { data: members, error } = useQuery({
  key: ['usage'],
  query: () => loadAll((query) => api.models.listUsage({ query })),
  staleTime: 0,
});
const shown = computed(
  () => members.value?.slice(0, showsAll.value ? undefined : SHOWN_AT_FIRST) ?? [],
);
const changing = shallowRef<{ member?: MemberUsage }>();
</script>

<template>
  <section v-if="settings" class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('allowances') }}</h2>
      <AppButton @click="changing = {}">{{ t('changeUsual') }}</AppButton>
    </div>
    <p class="text-muted">
      {{
        t('allowancesText', { number: formatNumber(settings.memberDailyTokens), days: USAGE_DAYS })
      }}
    </p>
    <ErrorNotice :error />
    <ul v-if="shown.length > 0" :aria-label="t('allowances')" class="rows">
      <li v-for="member in shown" :key="member.id">
        <div class="min-w-0 flex-1">
          <p class="flex items-center gap-2">
            <span class="truncate font-medium">{{ member.name }}</span>
            <span v-if="member.hasOwnAllowance" class="chip">{{ t('hasOwnAllowance') }}</span>
          </p>
          <p class="text-xs text-muted">
            {{
              t('usedToday', {
                used: formatNumber(member.usedToday),
                all: formatNumber(member.dailyTokens),
              })
            }}
          </p>
        </div>
        <UsageBars :days="member.days" :allowance="member.dailyTokens" class="w-60 shrink-0" />
        <AppButton
          :aria-label="t('changeFor', { name: member.name })"
          @click="changing = { member }"
          >{{ t('change') }}</AppButton
        >
      </li>
    </ul>
    <button
      v-if="members && members.length > shown.length"
      class="link self-start"
      @click="showsAll = true"
    >
      {{ t('showAll', { count: members.length }) }}
    </button>
    <AllowanceDialog
      v-if="changing"
      :member="changing.member"
      :usual="settings.memberDailyTokens"
      @close="changing = undefined"
    />
  </section>
</template>
