/** One ship of a scene: a summary line, which opens into a form with each of its keys. */

import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { FieldFrame } from "../../components/field.tsx";
import { Icon } from "../../components/icon.tsx";
import { setSceneValue } from "../editing.ts";
import { useQuery } from "../hooks.ts";
import type {
  FieldDeclaration,
  Problem,
  RawMapping,
  RulesetDeclaration,
  SceneEntry,
  ShipFieldDeclaration,
} from "../types.ts";
import {
  CollapsibleFields,
  FieldGrid,
  type FieldGridProps,
  listKeys,
  listShipFields,
  omitDefault,
  UnmatchedKeys,
} from "./fields.tsx";
import { focusAfterRender, getRulesetGame } from "./navigation.ts";
import type { ParticipantSelection } from "./scene_form.tsx";
import { groupChoices, type ShipChoice } from "./ship_picker.tsx";
import {
  formatCount,
  formatValue,
  getParticipantName,
  listParticipants,
  omitKeys,
  pickKeys,
  toMapping,
} from "./text.ts";

/** The keys of a ship in a scene whose values are mappings of fields. */
const SECTION_KEYS = ["set", "when", "distances"];
/** The first ship is ours and is the origin, so these are hidden for it unless they are set. */
const POSITION_KEYS = ["side", "distance", "bearing"];
const MOVEMENT_KEYS = ["movement", "course", "arrives"];
/** Every ruleset has these keys. Its other keys are the ship's state, the most used first. */
const COMMON_KEYS = [...POSITION_KEYS, ...MOVEMENT_KEYS, "count", "name"];
/** A scene cannot `set` these fields. */
const IDENTITY_KEYS = ["name", "like"];
const GROUP_ORDER = { ship: 1, operator: 2, part: 2, identity: 3, notes: 4 };

interface ParticipantCardProps extends ParticipantSelection {
  scene: SceneEntry;
  index: number;
  ruleset: RulesetDeclaration;
  choices: ShipChoice[];
  errors: Problem[];
}

export function ParticipantCard(props: ParticipantCardProps) {
  const { scene, index, ruleset, errors, selectedIndex, onSelect } = props;
  const participants = listParticipants(scene);
  const participant = participants[index];
  const name = getParticipantName(participant);
  const side =
    index === 0 || formatValue(participant.side).toLowerCase() === "ours" ? "ours" : "theirs";
  const isOpen = index === selectedIndex;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const removeParticipant = () => {
    setSceneValue(scene.id, ["ships"], participants.toSpliced(index, 1));
    onSelect(-1);
    focusAfterRender(".is-form [popovertarget]");
  };
  return (
    <article ref={card} class={joinClassNames("participant", `is-${side}`, isOpen && "is-open")}>
      <header>
        <Button
          variant="plain"
          aria-expanded={isOpen}
          onClick={() => onSelect(isOpen ? -1 : index)}
        >
          <Icon name="right" />
          <b class="truncated">{name}</b>
          {errors.length > 0 ? (
            <span class="pill is-error">{formatCount(errors.length, "error")}</span>
          ) : (
            <span class="side">{side}</span>
          )}
          <small class="truncated">{summarizeParticipant(participant, ruleset)}</small>
        </Button>
        <Button
          variant="quiet"
          icon="close"
          aria-label={`Remove ${name}`}
          title="Remove from the scene"
          onClick={removeParticipant}
        />
      </header>
      {isOpen && <ParticipantForm {...props} side={side} />}
    </article>
  );
}

function summarizeParticipant(participant: RawMapping, ruleset: RulesetDeclaration): string {
  return ruleset.participantFields
    .filter(({ name }) => participant[name] && name !== "name" && name !== "side")
    .map(({ name, label }) => `${label.split(",")[0]} ${formatValue(participant[name])}`)
    .join(" · ");
}

function ParticipantForm(props: ParticipantCardProps & { side: string }) {
  const { scene, index, ruleset, choices, errors, side } = props;
  const shipId = useId();
  const participants = listParticipants(scene);
  const participant = participants[index];
  const setValue = (path: string[], text: string) =>
    setSceneValue(scene.id, ["ships", index, ...path], text);
  // A ship that is not in the catalog is given as a mapping of its fields.
  const isInline = typeof participant.ship === "object";
  const inlineShip = toMapping(participant.ship);
  const getSectionForm = (key: string) => ({
    values: toMapping(participant[key]),
    errors: errors.filter(({ section }) => section === key),
    onChange: (name: string, text: string) => setValue([key, name], text),
  });
  const form = {
    values: omitKeys(participant, SECTION_KEYS),
    errors: errors.filter(({ section }) => !section),
    details: { side: { fallback: side } },
    onChange: (key: string, text: string) => setValue([key], text),
  };
  const fields = ruleset.participantFields.filter(
    ({ name }) => index > 0 || !POSITION_KEYS.includes(name) || name in participant,
  );
  const selectFields = (keys: string[]) =>
    keys.flatMap((key) => fields.filter(({ name }) => name === key));
  const stateKeys = listKeys(fields).filter((key) => !COMMON_KEYS.includes(key));
  const [mainStateKey, ...otherStateKeys] = stateKeys;
  const getGroupForm = (keys: string[]) => ({
    ...form,
    fields: selectFields(keys),
    values: pickKeys(form.values, listKeys(selectFields(keys))),
    errors: form.errors.filter(({ field }) => listKeys(selectFields(keys)).includes(field)),
  });
  const shipName = getParticipantName({ ship: participant.ship });
  const otherNames = participants.toSpliced(index, 1).map(getParticipantName);
  return (
    <div class="stack">
      <UnmatchedKeys {...form} knownKeys={["ship", ...listKeys(fields)]} />
      <FieldFrame
        id={shipId}
        label="Ship"
        hint={isInline ? "It exists only in this scene." : undefined}
        message={form.errors.find(({ field }) => field === "ship")?.message}
      >
        <select
          id={shipId}
          value={shipName}
          onChange={({ currentTarget }) => setValue(["ship"], currentTarget.value)}
        >
          {!choices.some(({ name }) => name === shipName) && <option>{shipName}</option>}
          {groupChoices(choices).map(([group, members]) => (
            <optgroup key={group} label={group}>
              {members.map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </FieldFrame>
      <FieldGrid
        {...form}
        fields={selectFields([...POSITION_KEYS, mainStateKey, "count", "name"])}
      />
      <div>
        {isInline && (
          <CollapsibleFields
            title="Its name, figures and disguise"
            fields={listSceneShipFields(ruleset, inlineShip).map((field) =>
              inlineShip.like ? omitDefault(field) : field,
            )}
            {...getSectionForm("ship")}
          />
        )}
        <CollapsibleFields title="More about its state" {...getGroupForm(otherStateKeys)} />
        <CollapsibleFields
          title={ruleset.hasDistances ? "Movement and arrival" : "Arrival"}
          {...getGroupForm(MOVEMENT_KEYS)}
        />
        {(!isInline || "set" in participant) && (
          <OverrideFields {...props} form={getSectionForm("set")} />
        )}
        <CollapsibleFields
          title="Conditions for its own throws"
          fields={ruleset.conditions
            .filter(({ name }) => ruleset.ownConditionNames.includes(name))
            .map(omitDefault)}
          {...getSectionForm("when")}
        />
        {ruleset.hasDistances && otherNames.length > 0 && (
          <CollapsibleFields
            title="Fixed distances from other ships"
            fields={declareDistanceFields(ruleset, otherNames)}
            {...getSectionForm("distances")}
          />
        )}
      </div>
    </div>
  );
}

/** Return the fields of a ship with `values`: its identity, and then those that affect a throw. */
function listSceneShipFields(ruleset: RulesetDeclaration, values: RawMapping): FieldDeclaration[] {
  const getRank = ({ name, group }: ShipFieldDeclaration) =>
    IDENTITY_KEYS.includes(name) ? 0 : GROUP_ORDER[group];
  return listShipFields(getRulesetGame(ruleset), values).toSorted(
    (first, second) => getRank(first) - getRank(second),
  );
}

interface OverrideFieldsProps extends ParticipantCardProps {
  form: Omit<FieldGridProps, "fields">;
}

/** The fields of the section `set`, with the ship's own values in the empty boxes. */
function OverrideFields({ scene, index, ruleset, form }: OverrideFieldsProps) {
  const shipValues = useQuery("list_participant_values", scene.id, index) ?? {};
  const details = Object.fromEntries(
    Object.entries(shipValues)
      // A null value in `set` restores the field's default.
      .filter(([name]) => form.values[name] !== null)
      .map(([name, fallback]) => [name, { fallback, isInherited: true }]),
  );
  const fields = listSceneShipFields(ruleset, form.values)
    .filter(({ name }) => !IDENTITY_KEYS.includes(name))
    .map(omitDefault);
  const secretFields = fields.filter(({ isPrivate }) => isPrivate);
  const secretKeys = listKeys(secretFields);
  return (
    <>
      <CollapsibleFields
        {...form}
        title="Disguise and clues in this scene"
        fields={secretFields}
        details={details}
        values={pickKeys(form.values, secretKeys)}
        errors={form.errors.filter(({ field }) => secretKeys.includes(field))}
      />
      <CollapsibleFields
        {...form}
        title="Change its figures in this scene"
        fields={fields.filter(({ isPrivate }) => !isPrivate)}
        details={details}
        values={omitKeys(form.values, secretKeys)}
        errors={form.errors.filter(({ field }) => !secretKeys.includes(field))}
      />
    </>
  );
}

/** Return a field for the distance from each of the ships `names`. */
function declareDistanceFields(ruleset: RulesetDeclaration, names: string[]): FieldDeclaration[] {
  const distance = ruleset.participantFields.find(({ name }) => name === "distance");
  return [...new Set(names)].flatMap((name) =>
    distance ? { ...distance, name, label: `From ${name}`, description: "" } : [],
  );
}
