import { extensionOf } from '#shared/platform/files/manifest.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { createCollector, placeOf } from './collector.ts';
import { checkComments } from './comments.ts';
import { CREDENTIAL_DETECTORS } from './credential-access.ts';
import { decodeRuns, ENCODED_DETECTORS, isPlainData, LONG_TEXT } from './encoded.ts';
import { HIDDEN_DETECTORS } from './hidden-text.ts';
import { OVERRIDE_DETECTORS } from './instruction-override.ts';
import { REMOTE_EXEC_DETECTORS } from './remote-exec.ts';
import { inScript } from './script-text.ts';
import { SECRET_DETECTORS, secretCollector, type Secret } from './secret.ts';
import { combineDetectors, type Detection } from './detectors.ts';
import { lineCounter, type TextFile } from './text-file.ts';
import { ADDRESS_DETECTORS, hostCounter, isXmlSchema } from './url.ts';
import { variantMarker } from './variants.ts';

const runDetectors = combineDetectors<Detection | Secret | string>([
  ...SECRET_DETECTORS,
  ...ADDRESS_DETECTORS,
  ...HIDDEN_DETECTORS,
  ...REMOTE_EXEC_DETECTORS,
  ...CREDENTIAL_DETECTORS,
  ...OVERRIDE_DETECTORS,
  ...ENCODED_DETECTORS,
]);

const MAX_LAYERS = 3;
/**
 * The most encoded runs to decode in one skill. Past this, a finding says that the rest were not
 * read.
 */
const MAX_DECODED_RUNS = 2000;

/** Runs the checks that read text over all the files of one skill. */
export function scanTexts(files: TextFile[]): Finding[] {
  const [collector, hosts, others] = [createCollector(), hostCounter(), new Array<Finding>()];
  const markVariant = variantMarker();
  let decodedRuns = 0;

  /** Scans one text, and returns whether it found anything. */
  function scan(file: TextFile, origin?: Place, layer = 0): boolean {
    const { path, text } = file;
    const [report, lineAt] = [collector.reporterFor(file, origin), lineCounter(text)];
    const secrets = secretCollector(file, markVariant);
    const namesHosts = !file.isScraps && !isXmlSchema(file);
    let isTelling = false;
    runDetectors(text, (found, { 0: matched, index }) => {
      isTelling ||= !file.isScraps || typeof found !== 'string';
      const end = index + matched.length;
      if (typeof found === 'function') secrets.add(found, index, end);
      else if (typeof found !== 'string') {
        report(origin ? found : inScript(found, file, index, end), index, end);
      } else if (namesHosts) hosts.add(found, () => origin ?? { path, line: lineAt(index) });
    });
    others.push(
      ...secrets
        .findings()
        .map((secret) => ({ ...secret, ...origin }))
        .slice(0, origin && 1),
    );
    return (layer < MAX_LAYERS && scanEncoded(file, origin, layer)) || isTelling;
  }

  function scanEncoded(file: TextFile, origin: Place | undefined, layer: number): boolean {
    const { path, text, isScraps } = file;
    const [report, lineAt] = [collector.reporterFor(file, origin), lineCounter(text)];
    let isTelling = false;
    for (const { text: decoded, start, end } of decodedRuns > MAX_DECODED_RUNS
      ? []
      : decodeRuns(text)) {
      const place = origin ?? placeOf(path, lineAt(start), text.slice(start, end));
      if (++decodedRuns > MAX_DECODED_RUNS) {
        others.push(finding('uninspected.encoded', place, { limit: MAX_DECODED_RUNS }));
        break;
      }
      const isLong = decoded.length >= LONG_TEXT && !isScraps && !isPlainData(decoded);
      if (scan({ path, text: decoded, isScraps }, place, layer + 1) || isLong) {
        report({ kind: 'encoded.text', text: decoded }, start, end);
        isTelling = true;
      }
    }
    return isTelling;
  }

  for (const file of files) {
    scan(file);
    if (extensionOf(file.path) === 'md') checkComments(file.text, collector.reporterFor(file));
  }
  return [...others, ...collector.findings(), ...hosts.findings()];
}
