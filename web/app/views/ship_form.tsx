import { Notice } from "../../components/notice.tsx";
import { clearImportNotes, commitShipName, setShipField } from "../editing.ts";
import { getGame } from "../page_data.ts";
import { runAction } from "../store.ts";
import type { ShipEntry, ShipFieldDeclaration, ShipPreview } from "../types.ts";
import { RefereeBadge } from "./controls.tsx";
import {
  FieldGrid,
  FormSection,
  listKeys,
  listShipFields,
  omitDefault,
  ProblemList,
  UnmatchedKeys,
} from "./fields.tsx";
import type { OpenState } from "./navigation.ts";
import { formatNote, formatValue } from "./text.ts";

interface ShipFormProps {
  state: OpenState;
  ship: ShipEntry;
  preview: ShipPreview | undefined;
}

export function ShipForm({ state, ship, preview }: ShipFormProps) {
  const game = getGame(ship.game);
  const parentNames = [
    ...state.campaign.ships
      .filter((other) => other !== ship && other.game === ship.game)
      .map((other) => formatValue(other.fields.name)),
    ...game.bundledShips.map(({ name }) => name),
  ];
  const isInheritanceUnknown = !preview && Boolean(ship.fields.like);
  const fields = listShipFields(game, ship.fields)
    .map((field) => (isInheritanceUnknown ? omitDefault(field) : field))
    .map((field) =>
      field.name === "like" ? { ...field, options: [...new Set(parentNames)] } : field,
    );
  const form = {
    values: { ...ship.fields, name: ship.pendingName ?? ship.fields.name },
    errors: preview?.errors ?? [],
    details: preview?.fields,
    onChange: (key: string, text: string) => setShipField(ship.id, key, text),
    onCommit: () => runAction(() => commitShipName(ship.id)),
  };
  const selectFields = (...groups: ShipFieldDeclaration["group"][]) =>
    fields.filter(({ group, isPrivate }) => groups.includes(group) && !isPrivate);
  return (
    <>
      {ship.importNotes?.length ? (
        <Notice
          tone="warning"
          actions={[{ label: "I have checked", onSelect: () => clearImportNotes(ship.id) }]}
        >
          <b>Notes from the import</b>
          {ship.importNotes.map((note) => `\n${formatNote(note)}`)}
        </Notice>
      ) : null}
      <UnmatchedKeys {...form} knownKeys={listKeys(fields)} />
      <FieldGrid {...form} fields={selectFields("identity")} class="has-wide-columns" />
      <FormSection title="The ship">
        <FieldGrid {...form} fields={selectFields("ship")} />
        <ProblemList problems={preview?.warnings ?? []} isWarning />
      </FormSection>
      <FormSection title="Who sits at the sensors">
        <FieldGrid {...form} fields={selectFields("operator", "part")} />
      </FormSection>
      <FormSection title="Notes">
        <FieldGrid {...form} fields={selectFields("notes")} class="has-wide-columns" />
      </FormSection>
      <FormSection title="Secrets" badge={<RefereeBadge />}>
        <FieldGrid
          {...form}
          fields={fields.filter(({ isPrivate }) => isPrivate)}
          class="has-wide-columns"
        />
      </FormSection>
    </>
  );
}
