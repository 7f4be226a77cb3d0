import { withPluginWords } from '../kinds/kind-words.ts';
import { t } from './words.ts';

export const useWords = withPluginWords('submissions', t, {
  new: ['New', '新增'],
  create: ['New plugin', '新插件'],
  skillName: ['Plugin name', '插件名'],
  target: ['Plugin to change', '要更改的插件'],
  renamed: [
    'The name in its manifests changes from {from} to {to}.',
    '清单中的 name 将从 {from} 改为 {to}。',
  ],
  createTitle: ['Approve {name} as a new plugin?', '批准 {name} 为新插件？'],
  willNotPublish: [
    'It is not published until you say so under Plugins.',
    '暂不发布，之后可在“插件”中发布。',
  ],
  openSkill: ['Open the plugin', '打开插件'],
  staleNamesake: ['A plugin named {name} has been added since.', '此后新增了名为 {name} 的插件。'],
  asNew: ['As a new plugin:', '作为新插件：'],
  firstPushShort: ['First push to this plugin', '首次向此插件推送'],
});
