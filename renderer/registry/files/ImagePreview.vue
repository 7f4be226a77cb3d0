<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core';
import { ref } from 'vue';
import { formatBytes } from '#renderer/ui/format.ts';
import { t } from './words.ts';

const { image } = defineProps<{ image: Blob; caption?: string }>();

const url = useObjectUrl(() => image);
/** The dimensions are null when the bytes are no image. */
const dimensions = ref<string | null>('');

function measure({ target }: Event) {
  const { naturalWidth, naturalHeight } = target as HTMLImageElement;
  dimensions.value = `${naturalWidth} × ${naturalHeight}`;
}
</script>

<template>
  <figure class="flex min-h-0 min-w-0 flex-1 flex-col items-center justify-center gap-2 p-4">
    <img
      v-show="dimensions !== null"
      :src="url"
      :alt="caption ?? t('preview')"
      class="min-h-0 border bg-[repeating-conic-gradient(var(--color-hover)_0_25%,transparent_0_50%)] bg-size-[16px_16px] object-contain"
      @load="measure"
      @error="dimensions = null"
    />
    <figcaption class="text-xs text-muted">
      {{
        [caption, dimensions ?? t('brokenImage'), formatBytes(image.size)]
          .filter(Boolean)
          .join(' · ')
      }}
    </figcaption>
  </figure>
</template>
