import { withPluginWords } from '../kinds/kind-words.ts';
import { t } from './words.ts';

export const useWords = withPluginWords('skills', t, {
  noMatches: ['No plugin matches.', '没有匹配的插件。'],
  chooseSkill: ['Choose a plugin…', '选择插件…'],
  nameTaken: [
    'A plugin named {name} exists. Choose another name.',
    '已存在名为 {name} 的插件。请换一个名称。',
  ],
});
