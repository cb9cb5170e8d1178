/** What the packager has written into the page. */

import type { GameDeclaration, RulesetDeclaration } from "./types.ts";

export function readPageData<Data>(id: string): Data {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

export const GAMES = readPageData<GameDeclaration[]>("games");
export const RULESETS: RulesetDeclaration[] = GAMES.flatMap((game) => game.rulesets);

export function getGame(name: string): GameDeclaration {
  const game = GAMES.find((candidate) => candidate.name === name);
  if (!game) throw new Error(`there is no game ${name}`);
  return game;
}

export function listLicences(): { name: string; version: string; text: string }[] {
  return readPageData("licences");
}

/** Return the payloads by name. They follow the script, so they may still be being parsed. */
export async function readPayloads(): Promise<Record<string, string>> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const elements = [...document.querySelectorAll<HTMLElement>("script[data-payload]")];
  return Object.fromEntries(elements.map((item) => [item.dataset.payload, item.textContent]));
}
