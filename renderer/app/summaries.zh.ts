import type { Summaries } from '#renderer/platform/domain-types.ts';
import type { routes } from '#shared/app/contract.ts';

export const CHINESE_SUMMARIES: Summaries<typeof routes> = {
  audit: {
    list: '列出审计记录',
    export: '将审计记录下载为 CSV，最早的在前',
  },
  jobs: {
    list: '列出后台作业',
    get: '读取作业',
    retry: '立即运行失败、等待中或已取消的作业',
    cancel: '取消作业，若正在运行则将其停止',
  },
  backups: {
    get: '读取备份计划、现有备份，以及上次备份的情况',
    update: '修改备份的位置、频率和保留数量',
    create: '以作业的形式立即备份',
    restore: '检查备份，然后用它重启。当前数据会保留，其中的吊销记录会沿用。',
    verify: '检查数据库、每个文件的哈希和每份文件清单',
    export: '将所有技能和提示词作为普通文件，写入此文件夹下的新文件夹',
  },
  system: {
    health: '检查服务是否在运行',
    openApi: '描述此 API',
  },
};
