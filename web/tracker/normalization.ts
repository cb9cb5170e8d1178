/** Normalization of typed text. `generator/formula/normalization.py` is the reference. */

const KEY_SEPARATORS = /(?<=\D)[\s_/'.]+|[\s_/'.]+(?=\D)|(?<=[\p{L}_])-|-(?=[\p{L}_])/gu;

/** Return `raw` without typographic dashes, repeated whitespace or invisible characters. */
export function normalizeText(raw: unknown): string {
  return String(raw)
    .normalize("NFKC")
    .replace(/[−–—\u2010\u2011]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Return the key under which two spellings of one name are equal. */
export function normalizeName(raw: unknown): string {
  return normalizeText(raw).toLowerCase();
}

/** Return the same key for `Very Long` and `very-long`. A minus sign is kept. */
export function normalizeKey(raw: unknown): string {
  return normalizeName(raw).replace(KEY_SEPARATORS, "");
}
