import type { Failure } from '#shared/platform/errors/app-error.ts';
import type { TemplateValues } from '#shared/platform/template.ts';
import { defineExtensionPoint } from './extensions.ts';

/** Puts into words a failure whose `details.problem` is an entry in a domain's own table. */
export const problemExplainers =
  defineExtensionPoint<(failure: Failure) => { cause: string; fix: string }>();

/** Listeners for each piece of a reply that the event stream brings. */
export const deltaListeners = defineExtensionPoint<(delta: object) => void>();

/** Gives the Chinese for those of a failure's values that are a domain's own English sentences. */
export const chineseDetails = defineExtensionPoint<(details: TemplateValues) => TemplateValues>();
