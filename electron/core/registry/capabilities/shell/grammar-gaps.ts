/** Everyday shell that the grammar does not take, each with something of the same length that it does. */
const GAPS: [written: RegExp, parsed: (text: string) => string][] = [
  // The offset in `${text:$i:1}`, and the base in `$((10#$x))`.
  [/\$(?<=\$\{\w{1,60}:\$)\w+(?=[:}])/g, (offset) => '0'.repeat(offset.length)],
  [/#(?=\$)(?<=\(\([^()\n]{0,80}\b10#)/g, () => '+'],
  // A here-string after a redirection of errors.
  [/ 2>(?:&1|\/dev\/null)(?= +<<<)/g, (redirection) => ' '.repeat(redirection.length)],
];

export function bridgeGaps(text: string): string {
  return GAPS.reduce((bridged, [written, parsed]) => bridged.replace(written, parsed), text);
}
