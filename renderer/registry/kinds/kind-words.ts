import { defineWords } from '#renderer/ui/translate.ts';
import type { Label } from '#shared/platform/contract-types.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { useKind } from './shown-kind.ts';

type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string;

/**
 * Gives some of a feature's words another form for plugins. The result is a composable, whose `t`
 * speaks of the kind that is shown, or of the one that it is given.
 */
export function withPluginWords<Key extends string>(
  feature: string,
  t: Translate<Key>,
  words: Partial<Record<NoInfer<Key>, Label>>,
) {
  const ofPlugins = defineWords(`${feature}-plugin`, words as Record<Key, Label>);
  return (kind: () => Kind = useKind()): Translate<Key> =>
    (key, values) =>
      (kind() === 'plugin' && key in words ? ofPlugins : t)(key, values);
}
