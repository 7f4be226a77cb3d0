<script setup lang="ts">
import { formatAge, formatTime } from './format.ts';
import { now } from './now.ts';

defineProps<{ time: number }>();
</script>

<template>
  <time
    :datetime="new Date(time).toISOString()"
    :title="formatTime(time)"
    class="whitespace-nowrap"
  >
    {{ formatAge(time, now) }}
  </time>
</template>
