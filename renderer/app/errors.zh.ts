import type { ERRORS } from '#shared/app/errors.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {
  backup_folder_missing: '文件夹 {path} 不存在。请连接其所在磁盘，或另选一个。',
  backup_overdue: '计划备份已逾期。请确认磁盘有剩余空间，并查看日志。',
  backup_exists: '{path} 已存在，不会被覆盖。请换一个名称。',
};
