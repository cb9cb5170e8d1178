/** Storage and downloads, as both pages use them. */

const DOWNLOAD_URL_LIFETIME_MS = 60_000;

/** Return `operation()`, or undefined if storage is refused or full. */
export function tryStorage<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

export function downloadBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME_MS);
}
