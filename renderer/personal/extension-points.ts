import { defineOutlet } from '#renderer/platform/extensions.ts';

/** Buttons in the header of an image style that is in the catalog. */
export const StyleActions = defineOutlet<{ styleId: string }>();
