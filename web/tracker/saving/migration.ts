/** Conversion of a scene of format 1, whose ships lie on a line, to the current format. */

import { requireObject } from "../fields.ts";
import { getEntryName, type RawObject, readList } from "./raw_values.ts";
import { FORMAT_VERSION } from "./scene_writer.ts";

/** Format 1 lists removed ships among the others, and refers to ships by name. */
export function migrateFormat1(scene: RawObject, tracker: RawObject): RawObject {
  const oldHistories = readList(tracker.ships, "tracker.ships", requireObject);
  const idsByName = new Map(oldHistories.map(({ name }, id) => [String(name), id]));
  const keyById = (raw: unknown, label: string) =>
    Object.fromEntries(
      Object.entries(requireObject(raw ?? {}, label))
        .map(([name, value]) => [idsByName.get(String(name)), value])
        .filter(([id]) => id !== undefined),
    );
  const addMovement = (entry: RawObject) => {
    const { movement } = oldHistories[idsByName.get(String(getEntryName(entry))) ?? -1] ?? {};
    return movement && !entry.movement ? { ...entry, movement, course: 0 } : entry;
  };
  const histories = oldHistories.map((old, id): RawObject => {
    const { name, fields, bogey, false_bogey, revealed } = old;
    const history = {
      id,
      name,
      fields,
      contacts: keyById(old.contacts, "contacts"),
      // Format 1 does not say whether a number is automatic, and hiding one gives nothing away.
      is_numbered: / \d+$/.test(String(name)) && name !== requireObject(fields, "fields").name,
      shown: { bogey, false_bogey, is_name_revealed: revealed },
    };
    if (!old.removed) return history;
    const { distances, ...entry } = requireObject(old.removed, "removed");
    return { ...history, entry: addMovement(entry), distances: keyById(distances, "distances") };
  });
  const bogeyNumbers = oldHistories.flatMap(({ bogey, false_bogey }) => [bogey, false_bogey]);
  return {
    ...scene,
    ships: readList(scene.ships, "ships", requireObject).map(addMovement),
    tracker: {
      ...tracker,
      format: FORMAT_VERSION,
      ships: histories.filter(({ entry }) => !entry),
      removed: histories.filter(({ entry }) => entry),
      last_bogey: Math.max(0, ...bogeyNumbers.map((number) => Number(number ?? 0))),
    },
  };
}
