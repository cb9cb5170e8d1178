/**
 * Split a ship's `label` into its stem and any number at its end, such as ` 2` or ` 2 ×4`.
 * A shortened label keeps that suffix, since it tells copies of a ship apart.
 */
export function splitLabel(label: string): { stem: string; suffix: string } {
  const suffixIndex = label.search(/( \d+)?( ×\d+)?$/);
  return { stem: label.slice(0, suffixIndex), suffix: label.slice(suffixIndex) };
}
