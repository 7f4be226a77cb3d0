import { locale } from '#renderer/ui/translate.ts';
import type { Route } from '#shared/api/route.ts';
import type { Operation } from './openapi.ts';
import { CHINESE_SUMMARIES } from './summaries.zh.ts';

/** Put in by the build. */
declare const __ROUTES__: Record<string, Record<string, Route>>;

/** In the viewer's language. */
export function summaryOf({ feature = '', method, path, summary }: Operation): string {
  if (locale.value !== 'zh') return summary;
  const [name = ''] =
    Object.entries(__ROUTES__[feature] ?? {}).find(
      ([, route]) => route.method === method && route.path.replace(/:(\w+)/g, '{$1}') === path,
    ) ?? [];
  const groups: Partial<Record<string, Partial<Record<string, string>>>> = CHINESE_SUMMARIES;
  return groups[feature]?.[name] ?? summary;
}
