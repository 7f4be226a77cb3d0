import { fillTemplate } from '#shared/platform/template.ts';

/**
 * Describes a place inside a file, such as `docs/a.md:3` or `guide.pdf, page 2`. It is empty for
 * the file's own text.
 */
export function describeInner(
  { path, page, line }: { path?: string; page?: number; line?: number },
  pageTemplate: string,
): string {
  if (page === undefined) return path ? [path, line].filter(Boolean).join(':') : '';
  return [path, fillTemplate(pageTemplate, { page })].filter(Boolean).join(', ');
}
