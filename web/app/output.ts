/** Printing, downloads and imports. */

import { downloadBlob } from "../components/browser.ts";
import { commitShipNames } from "./editing.ts";
import { encodeFile } from "./file_transfer.ts";
import { UserError } from "./python.ts";
import { EMPTY_CAMPAIGN, getState, queryCampaign } from "./store.ts";
import type { ExportRequest, ImportPreview, PageRequest } from "./types.ts";

/**
 * Print a page from a window of its own, because some phone browsers print the outer page in place
 * of a frame. Call it directly from a click, or the window is blocked.
 */
export async function printPage(request: PageRequest): Promise<void> {
  const printWindow = window.open();
  if (!printWindow) {
    throw new UserError("The browser blocked the page to print. Allow pop-ups for this page.");
  }
  const page = printWindow.document;
  page.body.textContent = "Preparing the page…";
  try {
    await commitShipNames();
    const html = await queryCampaign("render_page", request);
    page.open();
    page.write(html);
    page.close();
  } catch (error) {
    printWindow.close();
    throw error;
  }
  await Promise.all([...page.fonts].map((font) => font.load()));
  printWindow.print();
}

export async function downloadFile(request: ExportRequest): Promise<void> {
  await commitShipNames();
  const { name, data } = await queryCampaign("export_file", request);
  downloadBlob(name, new Blob([Uint8Array.fromBase64(data)], { type: "application/octet-stream" }));
}

/** Pasted text, or files. */
export type ImportSource = string | File[];

/**
 * Return the ships in `source`, without adding them. `names` are the user's corrections, by the
 * index of the candidate.
 */
export async function previewImport(
  source: ImportSource,
  names: Record<number, string> = {},
): Promise<ImportPreview> {
  const files = typeof source === "string" ? [new File([source], "The text")] : source;
  const { game } = getState().campaign ?? EMPTY_CAMPAIGN;
  return queryCampaign("preview_import", await Promise.all(files.map(encodeFile)), game, names);
}
