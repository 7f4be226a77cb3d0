import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { isValidName, suggestName } from '#shared/registry/skill-md/name.ts';
import { api } from '../api.ts';
import { useKind } from '../kinds/shown-kind.ts';
import { useWords } from './kind-words.ts';
import { t } from './words.ts';

export function faultInName(name: string): string | undefined {
  return isValidName(name) ? undefined : t('nameInvalid', { suggestion: suggestName(name) });
}

/** Why a new skill or plugin cannot have this name, if it cannot. Undefined asks nothing. */
export function useNameProblem(name: () => string | undefined) {
  const kind = useKind();
  const words = useWords(kind);
  const { data: namesakes } = useQuery({
    key: () => ['skills', 'named', kind(), name() ?? ''],
    query: () => api.skills.list({ query: { kind: kind(), name: name(), limit: 1 } }),
    enabled: () => isValidName(name() ?? ''),
    gcTime: 0,
  });
  return computed(() => {
    const typed = name();
    if (typed === undefined) return undefined;
    const isTaken = Boolean(namesakes.value?.meta.total);
    return faultInName(typed) ?? (isTaken ? words('nameTaken', { name: typed }) : undefined);
  });
}
