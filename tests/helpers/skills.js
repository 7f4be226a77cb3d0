import JSZip from 'jszip';

export function skillMd(
  name,
  { description = `Use for ${name}.`, version, body = 'Do it.\n' } = {},
) {
  const versionLine = version === undefined ? '' : `version: ${version}\n`;
  return `---\nname: ${name}\ndescription: ${description}\n${versionLine}---\n\n${body}`;
}

/** Zips `{path: content}`, where content is text, bytes, or `{content, mode}`. */
export function zipOf(files) {
  const zip = new JSZip();
  for (const [path, file] of Object.entries(files)) {
    const { content, mode } = file.mode ? file : { content: file, mode: 0o100644 };
    zip.file(path, content, { unixPermissions: mode, createFolders: false });
  }
  return zip.generateAsync({ type: 'nodebuffer', platform: 'UNIX', compression: 'DEFLATE' });
}

/** The files of one skill in a folder of its name, for `zipOf`. */
export function skillFolder(name, { files = {}, ...frontmatter } = {}) {
  const all = Object.entries({ 'SKILL.md': skillMd(name, frontmatter), ...files });
  return Object.fromEntries(all.map(([path, content]) => [`${name}/${path}`, content]));
}
