import { InvalidArgumentError, Option } from 'commander';

export function dataOption(): Option {
  const description = 'the data folder (default: $SKILLDESK_DATA, else the desktop app’s)';
  return new Option('--data <folder>', description).argParser(parseFolder);
}

/** Refuses an empty path, since `--data "$UNSET"` would otherwise mean the current folder. */
function parseFolder(folder: string): string {
  if (folder.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return folder;
}
