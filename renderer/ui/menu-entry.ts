import type { Component } from 'vue';

export interface MenuEntry {
  label: string;
  icon: Component;
  run: () => unknown;
  destructive?: boolean;
}
