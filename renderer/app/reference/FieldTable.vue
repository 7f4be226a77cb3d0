<script setup lang="ts">
import { locale } from '#renderer/ui/translate.ts';
import { CHINESE_DESCRIPTIONS } from './descriptions.ts';
import type { Field } from './openapi.ts';

defineProps<{ caption: string; fields: Field[]; marksRequired?: boolean }>();

const inViewersLanguage = (text = '') =>
  (locale.value === 'zh' ? CHINESE_DESCRIPTIONS.get(text) : undefined) ?? text;
</script>

<template>
  <table v-if="fields.length > 0" class="w-full table-fixed text-left text-xs">
    <caption class="pb-1 text-left font-semibold">
      {{
        caption
      }}
    </caption>
    <tbody>
      <tr
        v-for="({ name, depth, type, isRequired, description }, index) in fields"
        :key="index"
        class="border-t align-top *:py-0.75"
      >
        <th
          scope="row"
          class="w-1/3 font-mono font-normal wrap-anywhere"
          :style="{ paddingLeft: `${depth}rem` }"
        >
          {{ name }}<span v-if="marksRequired && isRequired" class="text-danger">*</span>
        </th>
        <td class="wrap-anywhere">
          <span class="font-mono text-muted">{{ type }}</span> {{ inViewersLanguage(description) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>
