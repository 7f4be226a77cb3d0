<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import type { Profile } from '#shared/trials/models/schemas.ts';
import { api } from '../api.ts';
import FailureNotice from '../models/FailureNotice.vue';
import { useReader } from './queries.ts';
import ReaderDialog from './ReaderDialog.vue';
import { t } from './words.ts';

const { profiles } = defineProps<{ profiles: Profile[] }>();

const { reader, error } = useReader();
const usable = computed(() =>
  profiles.filter(({ kind, status }) => kind === 'chat' && status === 'active'),
);
const changing = ref(false);
const turnOff = useAction(() => api.secondReader.turnOff({}));
</script>

<template>
  <section v-if="reader || usable.length > 0" :aria-label="t('title')" class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('title') }}</h2>
      <AppButton v-if="reader !== undefined && usable.length > 0" @click="changing = true">
        {{ t(reader ? 'change' : 'turnOn') }}
      </AppButton>
    </div>
    <p class="text-muted">{{ t('text') }}</p>
    <p v-if="reader === null">{{ t('isOff') }}</p>
    <ul v-if="reader" :aria-label="t('title')" class="rows">
      <li>
        <div class="min-w-0 flex-1">
          <p class="truncate font-medium">{{ reader.model?.presetName ?? t('deletedModel') }}</p>
          <p class="text-xs wrap-anywhere text-muted">
            {{ t('sendsTo', { address: reader.address }) }}
          </p>
          <p class="text-xs text-muted">
            {{
              reader.readsEveryItem
                ? t('readsEveryItem', {
                    used: formatNumber(reader.usedToday),
                    all: formatNumber(reader.dailyTokens),
                  })
                : t('readsOnRequest')
            }}
          </p>
        </div>
        <AppButton :busy="turnOff.busy" @click="turnOff.run()">{{ t('turnOff') }}</AppButton>
      </li>
    </ul>
    <FailureNotice v-if="reader?.failure" :failure="reader.failure" />
    <ErrorNotice :error="error ?? turnOff.error" />
    <ReaderDialog
      v-if="changing"
      :reader="reader ?? null"
      :profiles="usable"
      @close="changing = false"
    />
  </section>
</template>
