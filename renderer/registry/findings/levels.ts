import { CircleX, Info, OctagonAlert, TriangleAlert } from '@lucide/vue';
import type { Component } from 'vue';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import type { Level } from '#shared/registry/findings/levels.ts';

export const LEVEL_STYLES: Record<Level, { icon: Component; tone: Mark['tone'] }> = {
  error: { icon: CircleX, tone: 'danger' },
  danger: { icon: OctagonAlert, tone: 'danger' },
  warning: { icon: TriangleAlert, tone: 'warning' },
  info: { icon: Info, tone: 'neutral' },
};
