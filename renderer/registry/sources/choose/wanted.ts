import type { RouteLocationRaw } from 'vue-router';

interface Wanted {
  url: string;
  ref?: string | null;
  include?: string[] | null;
  plugins?: boolean;
  requestId?: string;
}

/** Links to the view that shows what an address holds, with these choices made. */
export function previewOf({ url, ref, include, plugins, requestId }: Wanted): RouteLocationRaw {
  const query = {
    url,
    ref: ref || undefined,
    take: include ?? undefined,
    plugins: plugins === false ? 'skills' : undefined,
    request: requestId,
  };
  return { path: '/sources/new', query };
}
