import { useQuickAction } from '#renderer/platform/action.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { BulkChange } from '#shared/registry/skills/organize-schemas.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { api } from '../api.ts';
import { useWords } from './kind-words.ts';

type PlainAction = Exclude<BulkChange['action'], 'tag'>;

export function idsOf(skills: Skill[]): string[] {
  return skills.map(({ id }) => id);
}

export async function changeSkills(action: PlainAction, skills: Skill[]): Promise<void> {
  const t = useWords(() => skills[0]?.kind ?? 'skill');
  const { changed } = await api.organize.bulk({ body: { action, ids: idsOf(skills) } });
  const undo = { label: t('undo'), run: () => changeSkills('untrash', skills) };
  toast(changed === 0 ? t('nothingChanged') : t(`done.${action}`, { count: changed }), {
    action: action === 'trash' ? undo : undefined,
  });
}

/** For the changes that need no confirmation. */
export function useBulkChange(done: () => void) {
  return useQuickAction((action: PlainAction, skills: Skill[]) =>
    changeSkills(action, skills).then(done),
  );
}
