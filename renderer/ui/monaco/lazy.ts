import { defineAsyncComponent, type Component } from 'vue';
import { locale } from '../translate.ts';

let loadedIn: string | undefined;

/** Monaco's menus and its search stay in the language that it loaded in, until the page is reloaded. */
export const isMonacoInOtherLanguage = () => loadedIn !== undefined && loadedIn !== locale.value;

/** Monaco is most of the interface's code, so it loads with the first file that is shown. */
function lazily<View extends Component>(load: () => Promise<{ default: View }>) {
  return defineAsyncComponent(async () => {
    // Monaco reads its own words once, as it loads.
    loadedIn ??= locale.value;
    if (loadedIn === 'zh') await import('monaco-editor/nls/lang/zh-cn');
    return load();
  });
}

export const CodeView = lazily(() => import('./CodeView.vue'));
export const DiffView = lazily(() => import('./DiffView.vue'));
export const CodeEditor = lazily(() => import('./CodeEditor.vue'));
