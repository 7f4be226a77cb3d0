/** The Chinese for the descriptions of this domain's fields in the API reference, by their English. */
export const CHINESE_DESCRIPTIONS = {
  "A key's or account's id: what it did, and what was done to it or to its pushes":
    '密钥或账号的 ID：它做过的事，以及对它或其推送做过的事',
  'Words that the entry is shown with, in English or Chinese': '记录所显示的文字，中英文均可',
  'Empty for `backups` in the data folder': '留空则使用数据文件夹中的 `backups`',
  '0 for no schedule': '0 表示不定时备份',
  'Scheduled backups. No other kind is ever deleted.': '保留的定时备份数量。其他备份从不删除。',
  'Where backups go': '备份的存放位置',
  'As when its disk is not connected': '例如其磁盘未连接时',
  'Newest first': '最新的在前',
  'Of the last attempt, or `backup_overdue`': '最近一次尝试的失败原因，或 `backup_overdue`',
  'With what it kept from the data that it replaced': '含从被替换的数据中保留下来的内容',
  'Of the backup’s file': '备份文件的名称',
  'What has a credential that the key file does not open, to be entered again':
    '含有密钥文件无法解开的凭据、需要重新输入的项目',
  'Where the present data goes': '现有数据的去向',
  'The first few of what has the damaged blob or manifest in it':
    '含有损坏的 blob 或清单的前几个项目',
  'How many were checked': '已检查的数量',
  'Files that could not be read whole, and were left out': '无法完整读取而被略去的文件',
};
