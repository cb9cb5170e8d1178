import { useId } from "preact/hooks";
import { FieldFrame } from "../../components/field.tsx";
import { setSceneValue } from "../editing.ts";
import type { Problem, RawMapping, RawValue, RulesetDeclaration, SceneEntry } from "../types.ts";
import { RefereeBadge } from "./controls.tsx";
import { CollapsibleFields, FieldGrid, FormSection, listKeys, UnmatchedKeys } from "./fields.tsx";
import { getRulesetGame, listRulesets, type OpenState, selectRuleset } from "./navigation.ts";
import { ParticipantCard } from "./participant_card.tsx";
import { changeSceneRuleset } from "./scene_ruleset.ts";
import { listShipChoices, ShipPicker } from "./ship_picker.tsx";
import { listParticipants, omitKeys, toMapping } from "./text.ts";
import "./scenes.css";

/** The keys of a scene whose values are mappings of fields. */
const SECTION_KEYS = ["when", "rules"];

export interface ParticipantSelection {
  /** The index of the ship whose card is open, or -1. */
  selectedIndex: number;
  onSelect: (index: number) => void;
}

interface SceneFormProps extends ParticipantSelection {
  state: OpenState;
  scene: SceneEntry;
  /** Undefined if the scene names no valid ruleset. */
  ruleset: RulesetDeclaration | undefined;
  errors: Problem[];
}

export function SceneForm(props: SceneFormProps) {
  const { state, scene, errors, selectedIndex, onSelect } = props;
  const rulesetId = useId();
  const ruleset = props.ruleset ?? selectRuleset(state);
  const game = getRulesetGame(ruleset);
  const rulesets = props.ruleset ? game.rulesets : listRulesets(state.campaign);
  const participants = listParticipants(scene);
  const choices = listShipChoices(state, game);
  const sceneErrors = errors.filter(({ shipIndex }) => shipIndex === undefined);
  const form = {
    values: scene.document,
    errors: sceneErrors
      .filter(({ section = "" }) => !SECTION_KEYS.includes(section))
      .map((error) => ({ ...error, field: error.field || error.section || "" })),
    onChange: (key: string, text: string) => setSceneValue(scene.id, [key], text),
  };
  const getSectionForm = (key: string) => ({
    values: toMapping(scene.document[key]),
    errors: sceneErrors.filter(({ section }) => section === key),
    onChange: (name: string, text: string) => setSceneValue(scene.id, [key, name], text),
  });
  const addParticipant = (ship: RawValue, isPlayer: boolean) => {
    const participant: RawMapping = { ship };
    if (participants.length && isPlayer) participant.side = "ours";
    else if (participants.length && ruleset.defaultDistance) {
      participant.distance = ruleset.defaultDistance;
    }
    setSceneValue(scene.id, ["ships"], [...participants, participant]);
    onSelect(participants.length);
  };
  const campaignRules = Object.entries(state.report?.houseRules[ruleset.name] ?? {});
  return (
    <>
      <UnmatchedKeys
        {...form}
        knownKeys={[...listKeys(ruleset.sceneFields), "ruleset"]}
        values={omitKeys(scene.document, ["ships", ...SECTION_KEYS])}
      />
      <div class="stack scene-heading">
        <FieldGrid {...form} fields={ruleset.sceneFields.filter(({ isPrivate }) => !isPrivate)} />
        {(rulesets.length > 1 || !props.ruleset) && (
          <FieldFrame
            id={rulesetId}
            label="Ruleset"
            message={form.errors.find(({ field }) => field === "ruleset")?.message}
          >
            <select
              id={rulesetId}
              value={props.ruleset?.name ?? ""}
              onChange={({ currentTarget }) =>
                changeSceneRuleset(scene, rulesets[currentTarget.selectedIndex])
              }
            >
              {rulesets.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </FieldFrame>
        )}
      </div>
      <FormSection title="Who is there">
        {participants.map((_, index) => (
          <ParticipantCard
            key={index}
            scene={scene}
            index={index}
            ruleset={ruleset}
            choices={choices}
            errors={errors.filter(({ shipIndex }) => shipIndex === index)}
            selectedIndex={selectedIndex}
            onSelect={onSelect}
          />
        ))}
        <div class="row">
          <ShipPicker
            choices={choices}
            onPick={({ name, isPlayer }) => addParticipant(name, isPlayer)}
            onCreate={(name) => addParticipant({ name }, false)}
          />
          {participants.length === 0 && <small>Start with the players' ship.</small>}
          {participants.length === 1 && <small>Now add a ship for them to find.</small>}
        </div>
      </FormSection>
      <FormSection title="For the whole scene">
        <div>
          <CollapsibleFields
            title="Conditions for every throw"
            fields={ruleset.conditions}
            {...getSectionForm("when")}
          />
          <CollapsibleFields
            title="House rules for this scene only"
            fields={ruleset.houseRules}
            details={Object.fromEntries(
              campaignRules.map(([name, fallback]) => [name, { fallback, isInherited: true }]),
            )}
            {...getSectionForm("rules")}
          />
        </div>
      </FormSection>
      <FormSection title="Secrets" badge={<RefereeBadge />}>
        <FieldGrid {...form} fields={ruleset.sceneFields.filter(({ isPrivate }) => isPrivate)} />
      </FormSection>
    </>
  );
}
