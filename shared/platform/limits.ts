export const KB = 1024;
export const MB = 1024 * KB;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A stored time that is further ahead than this was written while the clock was wrong. */
export const CLOCK_SLACK_MS = 1 * MINUTE_MS;

/**
 * How exactly the last use of a key or a token is recorded. A client that polls would otherwise
 * cost a disk write each time.
 */
export const LAST_USE_PRECISION_MS = 1 * MINUTE_MS;

export const MAX_PAGE_SIZE = 200;
export const MAX_REASON_LENGTH = 4000;
export const PASSWORD_LENGTH = { min: 10, max: 200 };

/** Fixed limits on what is pushed. docs/limits.md lists them for users. */
export const LIMITS = {
  zipBytes: 50 * MB,
  /** Folders and junk files count too, since each costs time before it can be told apart. */
  zipEntries: 20_000,
  /** Bounds a worker's memory, since a package is held whole until it is stored. */
  unpackedBytes: 250 * MB,
  skillsPerZip: 1000,
  skillFiles: 500,
  skillBytes: 20 * MB,
  pluginFiles: 3000,
  pluginBytes: 50 * MB,
  /** The limit for a plugin's manifest, a marketplace, and a file of hooks or servers. */
  pluginJsonBytes: 1 * MB,
  nameLength: 64,
  /**
   * Some agents drop a skill with a longer description. Popular skills exceed it, so it is only a
   * warning.
   */
  descriptionLength: 1024,
  frontmatterBytes: 64 * KB,
  yamlAliases: 20,
  yamlDepth: 100,
  /** The longest file name that common file systems take. */
  pathSegmentBytes: 255,
  pathBytes: 1024,
  /** The limit for each of a push's `message` and `meta`. */
  fieldBytes: 16 * KB,
  /** Thousands of levels fit in that size, and would overflow the stack of whatever copies them. */
  metaDepth: 16,
  findingsPerCode: 100,
} as const;

/** How far the checks open archives, Office files and PDFs. What lies beyond is a warning. */
export const READ_LIMITS = {
  /** How many containers may lie within one another. A gzipped tar counts as one. */
  depth: 3,
  /** The limit for one file of a skill, with all that is nested in it. */
  fileBytes: 20 * MB,
  fileEntries: 2000,
  fileMs: 10_000,
  pdfMemoryBytes: 1024 * MB,
  /** Once a push has used up either of these limits, no further file is opened. */
  pushBytes: 100 * MB,
  pushMs: 30_000,
} as const;

export const MAX_COMMENTS_PER_ITEM = 200;

export const SKILL_LIMITS = {
  tagsPerSkill: 20,
  tagLength: 40,
  /** The longest emoji take half of this. */
  iconLength: 32,
  displayDescriptionLength: 1024,
  noteLength: 2000,
  bulkSkills: 1000,
  /** This is ten times the advised length of a SKILL.md, and still quick to index while saving. */
  searchedCharacters: 200_000,
} as const;

/** Sizes are rounded up to a tenth, so that one over a limit never reads as equal to it. */
export function inMegabytes(bytes: number): number {
  return Math.ceil((bytes / MB) * 10) / 10;
}

export const INSTALL_LIMITS = {
  /** The most skills in one request of the installer's. */
  skillsAtOnce: 5000,
  /** The most reported installs that are kept for one token. The oldest are forgotten. */
  reportedPerToken: 20_000,
  /** How far a folder that was added or dropped is searched for skills. */
  searchDepth: 6,
  searchedFolders: 20_000,
  /** How many of the searched folders, nearest first, are watched for new skills. */
  watchedFolders: 1000,
} as const;

/** The limits on prompts, image styles and members' own items. */
export const ENTRY_LIMITS = {
  /** The length of a prompt's content, or of a private skill's instructions. */
  textLength: 200_000,
  /** A request has room for the longest text with every character escaped. */
  bodyBytes: 2 * MB,
  /** Popular skills pass the advised 1,024, and must still be copied. */
  triggerLength: 8000,
  hiddenPromptLength: 20_000,
  imageBytes: 5 * MB,
  /** The most items of each kind that one person or one workspace may have. */
  ownItemsPerScope: 500,
} as const;

/** What keeps one caller from holding up the others. A share is how many there may be at once. */
export const TRANSFER_LIMITS = {
  /** A body, and an answer, must move by `minBytes` within the time below. */
  minBytes: 128 * KB,
  withinSeconds: 30,
  /** The longer time allowed to an answer whose place nobody waits for. */
  unawaitedSeconds: 120,
  /** Each large upload holds its zip in memory until it is judged. */
  largeUploads: { credential: 1, account: 1, all: 8 },
  smallUploads: { credential: 2, account: 4, all: 100 },
  smallUploadBytes: MB,
  downloads: { credential: 3, account: 6, all: 18 },
  unreadJsonBytes: 32 * MB,
};
