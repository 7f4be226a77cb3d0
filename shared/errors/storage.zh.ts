/** Not with the page's translations, since the window's own dialogs need them too. */
export const CHINESE_STORAGE_ERRORS = {
  disk_full: '磁盘已满，未作任何改动。请释放空间后重试。',
  disk_read_only: '文件夹为只读，未作任何改动。请检查其权限和磁盘的挂载方式。',
  disk_failed: '无法读写磁盘，未作任何改动。请确认磁盘已连接且有剩余空间。',
  database_damaged:
    '数据库已损坏。所有者可在设置中或用“skilldesk verify”查看损坏位置，并从备份恢复。',
  backup_folder_missing: '文件夹 {path} 不存在。请连接其所在磁盘，或另选一个。',
  backup_overdue: '计划备份已逾期。请确认磁盘有剩余空间，并查看日志。',
  backup_exists: '{path} 已存在，不会被覆盖。请换一个名称。',
  database_not_found: '文件 {path} 不存在。',
  database_unreadable: '当前用户无权读取 {path}。请检查它的所有者和权限。',
  database_foreign: '{path} 不是 Skilldesk 数据库。如果它在压缩包中，请先解压。',
  database_too_new: '{path} 由更新版本的 Skilldesk 写入，请升级后再打开。',
  database_too_old: '{path} 是旧格式。请先用 Skilldesk 打开一次以完成升级。',
  backup_damaged: '{path} 已损坏，未恢复任何内容。{problem}',
};
