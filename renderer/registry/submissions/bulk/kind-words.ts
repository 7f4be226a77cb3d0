import { withPluginWords } from '../../kinds/kind-words.ts';
import { t } from './words.ts';

export const useWords = withPluginWords('bulk', t, {
  approveTitle: ['Approve {count} item? | Approve {count} items?', '批准 {count} 项？'],
  dangers: [
    '{count} new item has a danger, and is left out unless you tick it. | {count} new items have dangers, and are left out unless you tick them.',
    '有 {count} 个新提交项含有危险项，除非勾选，否则不会批准。',
  ],
  unread: [
    '{count} new item has a part that the checks could not read, and is left out unless you tick it. | {count} new items have parts that the checks could not read, and are left out unless you tick them.',
    '有 {count} 个新提交项含有检查无法读取的内容，除非勾选，否则不会批准。',
  ],
  approved: ['Approved {count} item. | Approved {count} items.', '已批准 {count} 项。'],
});
