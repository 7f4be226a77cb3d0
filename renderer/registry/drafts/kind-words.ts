import { withPluginWords } from '../kinds/kind-words.ts';
import { t } from './words.ts';

export const useWords = withPluginWords('drafts', t, {
  newSkill: ['New plugin', '新建插件'],
  unnamed: ['Unnamed plugin', '未命名插件'],
  nameHint: [
    'Agents know the plugin by it, so it is fixed once you save.',
    '智能体靠它识别插件，保存后不能再改。',
  ],
  descriptionHint: [
    'What it is for, as the Library and marketplaces show it.',
    '它的用途，会显示在资源库和插件市场中。',
  ],
  descriptionExample: ['How we write, test and review code', '我们编写、测试和评审代码的方式'],
  alwaysHint: [
    'Rules for all files, and the name and description of each skill, command and subagent',
    '适用于所有文件的规则，以及每个技能、命令和子智能体的名称与描述',
  ],
  onUseHint: [
    'Each skill, command, subagent and other rule is read when it is used',
    '各技能、命令、子智能体和其他规则在用到时才读取',
  ],
});
