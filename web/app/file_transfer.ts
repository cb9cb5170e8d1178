/** Files between the user and the page: choosing, encoding and hashing. */

import { UserError } from "./python.ts";
import type { EncodedFile } from "./types.ts";

/** Python refuses a file past its own, lower limit. This only bounds what is copied to it. */
const MAX_TRANSFER_SIZE = 21 * 2 ** 20;

export async function encodeFile(file: File): Promise<EncodedFile> {
  const buffer = await file
    .slice(0, MAX_TRANSFER_SIZE)
    .arrayBuffer()
    .catch(() => {
      throw new UserError(
        `${file.name} cannot be read. If it is a folder, choose the files in it.`,
      );
    });
  return { name: file.name, data: new Uint8Array(buffer).toBase64() };
}

/** Return "" on a host without HTTPS, where a browser neither hashes nor writes to files. */
export async function computeDigest(file: Blob): Promise<string> {
  if (!isSecureContext) return "";
  return new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer())).toHex();
}

/** Show the browser's ordinary file chooser. The result is empty if it is cancelled. */
export function chooseFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Return the result of a File System Access picker, or null if it is cancelled. */
export function awaitPicker<Result>(picker: Promise<Result>): Promise<Result | null> {
  return picker.catch((error) => {
    if (error?.name === "AbortError") return null;
    throw error;
  });
}
