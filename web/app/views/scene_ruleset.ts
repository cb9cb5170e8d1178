/** Moving a scene to another ruleset of its game. */

import { changeScene } from "../editing.ts";
import { RULESETS } from "../page_data.ts";
import { addNotice } from "../store.ts";
import type { RawMapping, RulesetDeclaration, SceneEntry } from "../types.ts";
import { listParticipants, omitKeys, toMapping } from "./text.ts";

type FieldList = "conditions" | "houseRules" | "participantFields";

/** Set the ruleset of `scene`, and remove the keys that only its previous ruleset declares. */
export function changeSceneRuleset(scene: SceneEntry, next: RulesetDeclaration): void {
  const previous = RULESETS.find(({ name }) => name === scene.document.ruleset) ?? next;
  const removedLabels = new Set<string>();

  const removeObsoleteKeys = (values: RawMapping, list: FieldList): RawMapping => {
    const obsolete = previous[list].filter(
      ({ name }) => name in values && !next[list].some((field) => field.name === name),
    );
    for (const { label } of obsolete) removedLabels.add(label);
    return omitKeys(
      values,
      obsolete.map(({ name }) => name),
    );
  };
  const convertSection = (parent: RawMapping, key: string, list: FieldList): RawMapping => {
    const values = removeObsoleteKeys(toMapping(parent[key]), list);
    return Object.keys(values).length ? { ...parent, [key]: values } : omitKeys(parent, [key]);
  };

  const ships = listParticipants(scene).map((participant) =>
    convertSection(removeObsoleteKeys(participant, "participantFields"), "when", "conditions"),
  );
  const document = convertSection(
    { ...scene.document, ruleset: next.name, ships },
    "when",
    "conditions",
  );
  changeScene(scene.id, convertSection(document, "rules", "houseRules"));
  if (removedLabels.size) {
    addNotice({
      text: `These were removed from the scene, because its new ruleset lacks them: ${[...removedLabels].join(", ")}. Undo restores them.`,
    });
  }
}
