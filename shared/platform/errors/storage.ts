/** The errors that are about the disk, backups and exports. */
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
  path_link_as_text: [
    409,
    '{path} should be a link to {target}, but git checked it out as a text file. Run "git config core.symlinks true", delete the file and check it out again. On Windows, turn on Developer Mode first.',
  ],
  path_not_folder: [409, '{path} is a file, and a folder is needed there. Move or rename it.'],
  path_is_folder: [409, '{path} is a folder, and a file is needed there. Move or rename it.'],
  path_link_dangling: [
    409,
    '{path} is a link to {target}, which does not exist. Create that, or remove the link.',
  ],
  path_link_loop: [409, '{path} is a link that leads round in a loop. Correct it or remove it.'],
  path_missing: [409, '{path} does not exist. It may have been moved or deleted.'],
  path_taken: [409, 'Something else is already at {path}. Move it away, and try again.'],
  path_denied: [409, 'This user has no permission to use {path}. Check its owner and permissions.'],
  path_not_permitted: [
    409,
    'The system does not permit this for {path}. It may be locked, protected, open in another program, or another user’s.',
  ],
  path_on_read_only_disk: [
    409,
    '{path} is on a disk that is mounted read-only. Mount it for writing, or use another folder.',
  ],
  path_on_full_disk: [409, 'The disk that holds {path} is full. Free some space, and try again.'],
  path_over_quota: [
    409,
    'This user’s quota on the disk that holds {path} is used up. Free some space, or ask for more.',
  ],
  path_on_other_disk: [
    409,
    '{path} cannot be moved, since it is on another disk or layer than the folder around it.',
  ],
  path_too_large: [409, 'A file at {path} is larger than its disk or this user’s limits allow.'],
  path_too_long: [
    409,
    'A name or the whole path is too long for the disk. Use a shorter one than {path}.',
  ],
  path_busy: [
    409,
    '{path} is in use by another program, or is a mount point. Close that program or unmount it, and try again.',
  ],
  path_too_many_open: [
    409,
    '{path} cannot be opened, since too many files are open. Close some programs, or raise the limit on open files.',
  ],
  path_disk_failed: [
    409,
    'The disk that holds {path} failed to read or write. Check that it is connected and sound.',
  ],
  path_failed: [409, '{path} cannot be read or written. The system gave the code {code}.'],
} as const;
