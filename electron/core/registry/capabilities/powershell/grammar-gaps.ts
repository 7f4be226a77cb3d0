/**
 * Everyday PowerShell that the grammar does not take, each with something of the same length that
 * it does. The walk reads its text from the script as written, so these change only the tree.
 */
const GAPS: [written: RegExp, parsed: (text: string) => string][] = [
  // `--name=value`, and `$folder\file`: the pieces are put together again as one word.
  [/(?<=[ \t]--?[a-z][\w-]{0,40})=/gi, () => ' '],
  [/(?<=\$(?:env:)?\w{1,60})(?:\\|\/(?=[a-z.]))/gi, () => ' '],
  // `$key=$value` among a program's arguments.
  [/(?<=[ \t]--[a-z][\w-]{0,40} [$\w]{1,60})=/gi, () => ' '],
  [/(?<=[ \t]-[a-z] [\w.]{1,60})=(?=')/gi, () => ' '],
  [/(?<=\$\w{1,60})\?\./g, () => '._'],
  [/(?<=[ \t])@(?=[\w-]{1,60}\/)/g, () => 'a'],
  [/(?<=[ \t])--(?=[ \t])/g, () => '-a'],
  // A list of bare words, but not the commas in an attribute or a type.
  [/,(?= ?[a-z][^\n)\]]{0,200}(?:\n|$))/gi, () => ' '],
  [/(?<=Select-Object [\w ,-]{1,200}),(?= ?@\{)/gi, () => ' '],
  [/(?<!@)\{ \}/g, () => '{1}'],
  [/(?<=[)}])\?\./g, () => '._'],
  [/(?<=\d)[KMGT]B\b/g, (unit) => unit.toLowerCase()],
  // `a ? b : c`, where `?` is not the name of Where-Object.
  [/(?<=[^|\s] )\? [^\n?]{1,200}? :(?= )/g, (arms) => `*${arms.slice(1, -1)}*`],
  [/(?<=\s)\?\?=?(?=\s)/g, (operator) => (operator.length > 2 ? '+= ' : '+ ')],
];

export function bridgeGaps(text: string): string {
  return GAPS.reduce((bridged, [written, parsed]) => bridged.replace(written, parsed), text);
}
