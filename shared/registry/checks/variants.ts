import type { Finding } from '../findings/finding.ts';

/**
 * Returns a function that numbers findings which read alike and matched different text, as when a
 * quotation is cut or masked. The number keeps them from being folded, and so accepted, as one.
 */
export function variantMarker() {
  const variants = new Map<string, Map<string, number>>();
  return (found: Finding, matched: string): Finding => {
    const known = variants.get(found.message) ?? new Map<string, number>();
    const variant = known.get(matched) ?? known.size + 1;
    variants.set(found.message, known.set(matched, variant));
    return variant === 1 ? found : { ...found, values: { ...found.values, variant } };
  };
}
