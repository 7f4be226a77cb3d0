<script setup lang="ts">
import { Link, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { describeFinding } from '#renderer/registry/findings/describe.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import { isAdoptable } from '#shared/delivery/computer/adoptable.ts';
import type { Copy, Place } from '#shared/delivery/computer/schemas.ts';
import { AGENTS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { useChanges } from './changes.ts';
import ConsentDialog from './ConsentDialog.vue';
import CopyFiles from './CopyFiles.vue';
import CopyStatus from './CopyStatus.vue';
import { adoptionOf } from './scan.ts';
import { t } from './words.ts';

const { copy, present } = defineProps<{ copy: Copy; present: AgentId[] }>();

const [router, changes] = [useRouter(), useChanges()];
const reason = computed(() => {
  const { version, skill, recallReason, problem, guard } = copy;
  const values = {
    version: version ?? 0,
    served: skill?.servedVersion ?? 0,
    reason: recallReason ?? '',
  };
  const said = t(
    copy.reason === 'edited' && guard ? 'sourceChanged' : `reason.${copy.reason}`,
    values,
  );
  const more = [
    problem && describeFinding(problem),
    guard && t(`guard.${guard}`),
    copy.followsLock && t('followsLock'),
  ];
  return [said, ...more].filter(Boolean).join(' ');
});
/** The published version, if it is not what the folder holds. */
const replacement = computed(() => {
  const { skill, name, status, followsLock } = copy;
  const isOffered = skill?.servedVersion && status !== 'current' && !followsLock;
  return isOffered ? { id: skill.id, name, version: skill.servedVersion ?? 0 } : undefined;
});
const isRecalled = computed(() => copy.recallReason !== null);
const isChangeable = ({ agents, isLink }: Place) => agents.length > 0 && (isLink || !copy.guard);
/** A link follows the folder that it leads to, where that can be replaced itself. */
const isReplaceable = ({ isLink }: Place) =>
  !isLink || !copy.places.some((other) => !other.isLink && isChangeable(other));

/** Dozens of agents read some folders, so those on this computer are named. */
function agentsAt({ agents, loadedBy }: Place): string {
  const here = loadedBy.filter((agent) => present.includes(agent));
  return (here.length > 0 ? here : agents.slice(0, 1)).map((id) => AGENTS[id].title).join(', ');
}
</script>

<template>
  <header class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5">
    <div class="flex flex-wrap items-center gap-2">
      <h2 class="mr-1 truncate text-lg font-semibold">{{ copy.name }}</h2>
      <CopyStatus :copy class="mr-auto" />
      <RouterLink v-if="copy.skill" :to="`/skills/${copy.skill.id}`" class="link mr-1">{{
        t('inLibrary')
      }}</RouterLink>
      <AppButton
        v-if="isAdoptable(copy) || copy.status === 'edited'"
        :variant="isRecalled ? undefined : 'primary'"
        @click="router.push(adoptionOf([copy.path]))"
      >
        {{ t(copy.status !== 'edited' ? 'adopt' : copy.guard ? 'importChange' : 'submitEdits') }}
      </AppButton>
    </div>
    <p class="wrap-anywhere">{{ reason }}</p>
    <ul :aria-label="t('places')" class="rows max-h-[22vh] overflow-y-auto">
      <li v-for="place in copy.places" :key="place.path" class="min-h-9!">
        <Link v-if="place.isLink" :aria-label="t('link')" class="size-3.5 text-muted" />
        <PathLabel :path="place.label" class="text-xs" />
        <span class="min-w-0 flex-1 truncate text-xs text-muted">
          {{ agentsAt(place) }}
        </span>
        <template v-if="isChangeable(place)">
          <AppButton
            v-if="replacement && isReplaceable(place)"
            :variant="isRecalled ? 'primary' : undefined"
            @click="changes.run({ path: place.path, skill: replacement }, copy)"
          >
            {{ t(copy.updatable ? 'updateTo' : 'replaceWith', { version: replacement.version }) }}
          </AppButton>
          <AppButton
            variant="quiet"
            :icon="Trash2"
            :label="t('removeFrom', { path: place.label })"
            @click="changes.run({ path: place.path }, copy)"
          />
        </template>
      </li>
    </ul>
  </header>
  <CopyFiles :copy />
  <ConsentDialog
    v-if="changes.contested"
    :change="changes.contested"
    @close="changes.contested = undefined"
  />
</template>
