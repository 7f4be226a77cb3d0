<script setup lang="ts">
import { Download, Link } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import ImagePreview from '#renderer/registry/files/ImagePreview.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatBytes, revealControls } from '#renderer/ui/format.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { pieceOf } from './content.ts';
import TextBlock from './TextBlock.vue';
import { t } from './words.ts';

const { blocks } = defineProps<{ blocks: unknown }>();

const MAX_SHOWN = 100;

const all = computed(() => [blocks ?? []].flat());
const pieces = computed(() => all.value.slice(0, MAX_SHOWN).map(pieceOf));
</script>

<template>
  <template v-for="(piece, index) in pieces" :key="index">
    <TextBlock v-if="piece.kind === 'text'" :caption="piece.caption" :text="piece.text" />
    <RouterLink
      v-else-if="piece.kind === 'link'"
      :to="{ query: { tab: 'resources', item: piece.uri } }"
      class="link flex items-center gap-1.5 wrap-anywhere"
    >
      <Link />{{ revealControls(piece.caption) }}
    </RouterLink>
    <ImagePreview
      v-else-if="piece.kind === 'image'"
      :image="piece.bytes"
      :caption="revealControls(piece.caption)"
      class="max-h-96 flex-none! rounded-md border"
    />
    <div v-else class="flex items-center gap-3 rounded-md border px-3 py-1.5">
      <span class="flex-1 wrap-anywhere"
        >{{ revealControls(piece.caption) }} · {{ formatBytes(piece.bytes.size) }}</span
      >
      <AppButton :icon="Download" @click="saveFile(piece.bytes, 'content.bin')">{{
        t('download')
      }}</AppButton>
    </div>
  </template>
  <p v-if="all.length > MAX_SHOWN" class="text-muted">
    {{ t('moreBlocks', { count: all.length - MAX_SHOWN }) }}
  </p>
</template>
