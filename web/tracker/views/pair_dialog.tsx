/** The dialog in which the referee sets a pair's statuses and distance by hand. */

import { Button } from "../../components/button.tsx";
import { Section } from "../../components/dialog.tsx";
import { TextField } from "../../components/field.tsx";
import { formatDistanceInput, parseSignedDistance } from "../fields.ts";
import { ruleset } from "../ruleset.ts";
import { setStatus } from "../state/contacts.ts";
import { setPairDistance } from "../state/movement.ts";
import { usesDistances } from "../state/ranges.ts";
import { inspectDirection, summarizePair } from "../summaries/direction.ts";
import { runChange, tryChange } from "./commands.ts";
import { TrackerDialog } from "./messages.tsx";
import type { DirectionProps, PairProps } from "./props.ts";
import { parseFieldText, SchemaField } from "./schema_fields.tsx";

export function PairDialog({ encounter, ours, theirs }: PairProps) {
  const { fixedDistance, pointDistance } = summarizePair(encounter, ours.id, theirs.id);
  return (
    <TrackerDialog title={`${ours.name} and ${theirs.name}`}>
      <StatusControls encounter={encounter} observer={ours} target={theirs} />
      <StatusControls encounter={encounter} observer={theirs} target={ours} />
      {usesDistances(encounter) && (
        <TextField
          label={`Fixed distance for this pair, ${ruleset.distanceUnit}`}
          hint="It stays whatever moves. Clear it to follow their positions."
          value={fixedDistance === null ? "" : formatDistanceInput(fixedDistance)}
          placeholder={formatDistanceInput(pointDistance)}
          onApply={(text) =>
            tryChange("fixed distance", (current) =>
              setPairDistance(
                current,
                ours.id,
                theirs.id,
                text.trim() ? parseSignedDistance(text, "Distance") : null,
              ),
            )
          }
        />
      )}
    </TrackerDialog>
  );
}

function StatusControls({ encounter, observer, target }: DirectionProps) {
  const { statusFields } = inspectDirection(encounter, observer.id, target.id);
  const flags = statusFields.filter(({ value }) => typeof value === "boolean");
  return (
    <Section title={`What ${observer.name} has on ${target.name}`}>
      <div class="row">
        {flags.map(({ field: { name, label }, value }) => (
          <Button
            key={name}
            aria-pressed={value === true}
            onClick={() =>
              runChange("status", (current) =>
                setStatus(current, observer.id, target.id, name, !value),
              )
            }
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="field-grid">
        {statusFields
          .filter((status) => !flags.includes(status))
          .map(({ field, value }) => (
            <SchemaField
              key={field.name}
              field={field}
              value={value === field.default ? undefined : value}
              fallback={field.default}
              onApply={(text) =>
                tryChange("status", (current) =>
                  setStatus(
                    current,
                    observer.id,
                    target.id,
                    field.name,
                    parseFieldText(field, text) ?? field.default,
                  ),
                )
              }
            />
          ))}
      </div>
    </Section>
  );
}
