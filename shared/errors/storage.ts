/** The part of the catalog that is about the disk, backups and exports. */
export const STORAGE_ERRORS = {
  disk_full: [507, 'The disk is full, so nothing was changed. Free some space, and try again.'],
  disk_read_only: [
    503,
    'The folder is read-only, so nothing was changed. Check its permissions, and how its disk is mounted.',
  ],
  disk_failed: [
    503,
    'The disk could not be read or written, so nothing was changed. Check that it is connected and has room.',
  ],
  database_damaged: [
    503,
    'The database is damaged. The owner can see where, and restore a backup, in Settings or with "skilldesk verify".',
  ],
  backup_folder_missing: [409, 'There is no folder {path}. Connect its disk, or choose another.'],
  backup_overdue: [
    503,
    'The scheduled backup is overdue. Check that the disk has room, and look in the log.',
  ],
  backup_exists: [409, '{path} exists, and is not written over. Choose another name.'],
  database_not_found: [404, 'There is no file {path}.'],
  database_unreadable: [403, 'This user may not read {path}. Check its owner and permissions.'],
  database_foreign: [
    400,
    '{path} is not a Skilldesk database. If it is in an archive, unpack it first.',
  ],
  database_too_new: [409, '{path} was written by a newer Skilldesk. Update Skilldesk to open it.'],
  database_too_old: [
    409,
    '{path} is in an older format. Start Skilldesk on it once, which upgrades it.',
  ],
  backup_damaged: [400, '{path} is damaged, so nothing was restored. {problem}'],
} as const;
