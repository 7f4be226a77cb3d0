<!-- Changes one member's allowance, or without a member the usual one. -->
<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import NumberField from '#renderer/ui/NumberField.vue';
import { MAX_DAILY_TOKENS } from '#shared/platform/settings/fields.ts';
import type { MemberUsage } from '#shared/trials/models/usage.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { member, usual } = defineProps<{ member?: MemberUsage; usual: number }>();

const typed = ref<number | null>(
  member && !member.hasOwnAllowance ? null : (member?.dailyTokens ?? usual),
);

function save() {
  const dailyTokens = typed.value;
  return member
    ? api.models.setAllowance({ id: member.id, body: { dailyTokens } })
    : api.settings.update({ body: { memberDailyTokens: dailyTokens ?? usual } });
}
</script>

<template>
  <ConfirmDialog
    :title="member ? t('allowanceOf', { name: member.name }) : t('usualAllowance')"
    :confirm="t('save')"
    :action="save"
  >
    <NumberField
      v-model="typed"
      :name="['dailyTokens', 'memberDailyTokens']"
      :label="t('dailyTokens')"
      :hint="
        member ? t('ownAllowanceHint', { number: formatNumber(usual) }) : t('usualAllowanceHint')
      "
      data-focus
      min="0"
      :max="MAX_DAILY_TOKENS"
      :required="!member"
      control-class="w-44"
    />
  </ConfirmDialog>
</template>
