/** Changes to the campaign's ships, scenes and settings. Each can be undone. */

import { getGame } from "./page_data.ts";
import { UserError } from "./python.ts";
import { changeCampaign, createId, getState, queryCampaign, requireCampaign } from "./store.ts";
import type { ImportCandidate, RawMapping, RawValue, SceneEntry, ShipEntry } from "./types.ts";

type Path = (string | number)[];

/** Return a copy of `container` with `value` at `path`. A key with an empty value is removed. */
function replaceValue(container: RawValue | undefined, path: Path, value: RawValue): RawValue {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (Array.isArray(container)) {
    return container.with(Number(key), replaceValue(container[Number(key)], rest, value));
  }
  const mapping = typeof container === "object" && container ? container : {};
  const child = replaceValue(mapping[key], rest, value);
  const isEmpty = !child || (!Array.isArray(child) && Object.keys(child).length === 0);
  const { [key]: _, ...others } = mapping;
  return isEmpty ? others : { ...mapping, [key]: child };
}

function replaceEntry<Entry extends { id: string }>(entries: Entry[], changed: Entry): Entry[] {
  return entries.map((entry) => (entry.id === changed.id ? changed : entry));
}

function getEntry<Entry extends { id: string }>(entries: Entry[], id: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`there is no entry ${id}`);
  return entry;
}

/** Return `base`, with the lowest number appended that makes it differ from each of `names`. */
function allocateName(base: string, names: (RawValue | undefined)[]): string {
  const usedNames = new Set(names.map((name) => String(name).toLowerCase()));
  let name = base;
  for (let number = 2; usedNames.has(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

function insertShip(ship: Omit<ShipEntry, "id">, baseName: string): string {
  const { ships } = requireCampaign();
  const names = ships.map(({ fields }) => fields.name);
  const { name: _, ...fields } = ship.fields;
  const id = createId();
  const entry = { id, game: ship.game, fields: { name: allocateName(baseName, names), ...fields } };
  changeCampaign({ ships: [...ships, entry] });
  return id;
}

/** Add a blank ship, or one that is `like` the named ship. Return its ID. */
export function addShip(like?: string, game = requireCampaign().game): string {
  return insertShip({ game, fields: like ? { like } : {} }, `New ${like ?? "ship"}`);
}

/** As with `like`, the copy lacks `player`, so an enemy does not get into the players' files. */
export function duplicateShip(id: string): string {
  const { game, fields } = getEntry(requireCampaign().ships, id);
  const { player: _, ...copiedFields } = fields;
  return insertShip({ game, fields: copiedFields }, String(fields.name ?? "New ship"));
}

/** Add the ships of `candidates` that were read, as one undo step. Return their IDs. */
export function addImportedShips(candidates: ImportCandidate[]): string[] {
  const added = candidates.flatMap(({ ship, notes }) =>
    ship ? { ...ship, id: createId(), importNotes: notes } : [],
  );
  if (added.length) changeCampaign({ ships: [...requireCampaign().ships, ...added] });
  return added.map(({ id }) => id);
}

function changeShip(id: string, changes: Partial<ShipEntry>, mergeKey?: string): void {
  const { ships } = requireCampaign();
  const changed = { ...getEntry(ships, id), ...changes };
  changeCampaign({ ships: replaceEntry(ships, changed) }, mergeKey);
}

/** Set a field as it is typed. "" removes it. The name is pending until `commitShipName`. */
export function setShipField(id: string, key: string, text: string): void {
  const { fields } = getEntry(requireCampaign().ships, id);
  const changes =
    key === "name"
      ? { pendingName: text }
      : { fields: replaceValue(fields, [key], text) as RawMapping };
  changeShip(id, changes, `${id}/${key}`);
}

export function clearImportNotes(id: string): void {
  changeShip(id, { importNotes: [] });
}

/** Apply the pending name to the ship and to each reference. An invalid name stays pending. */
export async function commitShipName(id: string): Promise<void> {
  const campaign = getState().campaign;
  const name = campaign?.ships.find((ship) => ship.id === id)?.pendingName;
  if (!campaign || name === undefined) return;
  const { ships, scenes } = await queryCampaign("rename_ship", id, name);
  if (getState().campaign !== campaign) return commitShipName(id);
  if (!ships[id]) return;
  const updateShip = (ship: ShipEntry): ShipEntry => {
    const fields = ships[ship.id];
    const pendingName = ship.id === id ? undefined : ship.pendingName;
    return fields ? { ...ship, fields, pendingName } : ship;
  };
  const updateScene = (scene: SceneEntry): SceneEntry => {
    const document = scenes[scene.id];
    return document ? { ...scene, document } : scene;
  };
  changeCampaign(
    { ships: campaign.ships.map(updateShip), scenes: campaign.scenes.map(updateScene) },
    `${id}/name`,
  );
}

export async function commitShipNames(): Promise<void> {
  const pending = getState().campaign?.ships.filter((ship) => ship.pendingName !== undefined);
  for (const { id } of pending ?? []) await commitShipName(id);
}

/** Delete the ship, or throw a `UserError` that lists what depends on it. */
export async function deleteShip(id: string): Promise<void> {
  const { name } = getEntry(requireCampaign().ships, id).fields;
  const dependents = await queryCampaign("list_dependents", id);
  if (dependents.length) {
    throw new UserError([`${name} was not deleted. Change these first:`, ...dependents].join("\n"));
  }
  const { ships } = requireCampaign();
  if (ships.some((ship) => ship.id === id)) {
    changeCampaign({ ships: ships.filter((ship) => ship.id !== id) });
  }
}

function insertScene({ name: baseName, ...document }: RawMapping): string {
  const { scenes } = requireCampaign();
  const names = scenes.map((scene) => scene.document.name);
  const name = allocateName(String(baseName ?? "New scene"), names);
  const id = createId();
  changeCampaign({ scenes: [...scenes, { id, document: { name, ...document } }] });
  return id;
}

/** Add a scene that starts with the players' ship, if there is one. Return its ID. */
export function addScene(ruleset: string): string {
  const { report } = getState();
  const playerShip = requireCampaign().ships.find(
    ({ id, game }) =>
      report?.ships[id]?.isPlayer && getGame(game).rulesets.some(({ name }) => name === ruleset),
  );
  return insertScene({
    ruleset,
    ships: playerShip ? [{ ship: playerShip.fields.name ?? "" }] : [],
  });
}

export function duplicateScene(id: string): string {
  return insertScene(getEntry(requireCampaign().scenes, id).document);
}

export function deleteScene(id: string): void {
  changeCampaign({ scenes: requireCampaign().scenes.filter((scene) => scene.id !== id) });
}

export function changeScene(id: string, document: RawMapping, mergeKey?: string): void {
  changeCampaign({ scenes: replaceEntry(requireCampaign().scenes, { id, document }) }, mergeKey);
}

/** Set the value at `path`, such as `["ships", 1, "set", "skill"]`. "" removes its key. */
export function setSceneValue(id: string, path: Path, value: RawValue): void {
  const { scenes } = requireCampaign();
  const document = replaceValue(getEntry(scenes, id).document, path, value) as RawMapping;
  const mergeKey = typeof value === "string" ? [id, ...path].join("/") : undefined;
  changeScene(id, document, mergeKey);
}

export function setHouseRule(ruleset: string, key: string, text: string): void {
  const { settings } = requireCampaign();
  const rules = replaceValue(settings.rules, [ruleset, key], text) as Record<string, RawMapping>;
  changeCampaign({ settings: { ...settings, rules } }, `rules/${ruleset}/${key}`);
}

export function setPaper(paper: string): void {
  changeCampaign({ settings: { ...requireCampaign().settings, paper } });
}
