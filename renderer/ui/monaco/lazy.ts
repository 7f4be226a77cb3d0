import { defineAsyncComponent, type Component } from 'vue';
import { locale } from '../translate.ts';

/** Monaco is most of the interface's code, so it loads with the first file that is shown. */
function lazily<View extends Component>(load: () => Promise<{ default: View }>) {
  return defineAsyncComponent(async () => {
    // Monaco reads its own words once, as it loads.
    if (locale.value === 'zh') await import('monaco-editor/nls/lang/zh-cn');
    return load();
  });
}

export const CodeView = lazily(() => import('./CodeView.vue'));
export const DiffView = lazily(() => import('./DiffView.vue'));
export const CodeEditor = lazily(() => import('./CodeEditor.vue'));
