import type { Summaries } from '#renderer/platform/domain-types.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Route } from '#shared/platform/api/route.ts';
import type { Operation } from './openapi.ts';

/** Put in by the build. */
declare const __ROUTES__: Record<string, Record<string, Route>>;

const CHINESE = import.meta.glob<Summaries<typeof __ROUTES__>>('../../**/summaries.zh.ts', {
  eager: true,
  import: 'CHINESE_SUMMARIES',
});

/** In the viewer's language. */
export function summaryOf({ feature = '', method, path, summary }: Operation): string {
  if (locale.value !== 'zh') return summary;
  const [name = ''] =
    Object.entries(__ROUTES__[feature] ?? {}).find(
      ([, route]) => route.method === method && route.path.replace(/:(\w+)/g, '{$1}') === path,
    ) ?? [];
  return (
    Object.values(CHINESE)
      .map((groups) => groups[feature]?.[name])
      .find(Boolean) ?? summary
  );
}
