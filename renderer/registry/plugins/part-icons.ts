import {
  Activity,
  Blocks,
  BookOpen,
  Bot,
  Braces,
  Link,
  Package,
  Paintbrush,
  Plug,
  Scale,
  Settings,
  SquareSlash,
  Terminal,
  Workflow,
  Zap,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { PartType } from '#shared/registry/plugins/part-types.ts';

export const PART_ICONS: Record<PartType, Component> = {
  hook: Zap,
  mcpServer: Plug,
  lspServer: Braces,
  monitor: Activity,
  setting: Settings,
  skill: BookOpen,
  command: SquareSlash,
  subagent: Bot,
  rule: Scale,
  outputStyle: Paintbrush,
  program: Terminal,
  workflow: Workflow,
  extension: Blocks,
  app: Link,
  dependency: Package,
};
