import type { Settings } from '#shared/platform/settings/routes.ts';
import { defineHook } from '../hooks.ts';

/** This hook carries the settings that changed, and no others. */
export const settingsChanged = defineHook<Partial<Settings>>('settingsChanged');
