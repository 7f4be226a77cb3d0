import { withFrontmatter } from '#shared/registry/skill-md/compose.ts';

/** Renders an item's fields as one text to compare: its long text, under the others as frontmatter. */
export function documentOf({ instructions, content, ...rest }: Record<string, unknown>): string {
  const body = instructions ?? content;
  return withFrontmatter(rest, typeof body === 'string' ? body : '');
}
