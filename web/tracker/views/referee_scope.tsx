import { Scope } from "../../components/scope.tsx";
import { ruleset } from "../ruleset.ts";
import { moveShip } from "../state/movement.ts";
import { previewChange } from "../store.ts";
import { describeScope } from "../summaries/scope.ts";
import { catchRefusal, changeSelection, runGuardedChange } from "./commands.ts";
import type { BoardProps } from "./props.ts";
import { updateView } from "./view_store.ts";

/** The scope with every ship. The whole board follows a ship while it is dragged. */
export function RefereeScope({ encounter, selection }: BoardProps) {
  const scope = describeScope(encounter);
  if (!scope) return null;
  const { participants } = encounter;
  return (
    <div class="referee-scope panel">
      <Scope
        rings={scope.rings}
        markers={scope.markers.map(
          ({ id, label, side, position, isFound, isPresent, isOrigin }) => ({
            id,
            label,
            side,
            ...position,
            isHidden: !isPresent || (side === "theirs" && !isFound),
            isFixed: isOrigin,
          }),
        )}
        links={scope.locks.map(({ observerId, targetId }) => ({
          fromId: observerId,
          toId: targetId,
        }))}
        areas={[
          ...scope.arcs.map(({ observerId, direction, reach }) => ({
            markerId: observerId,
            radius: reach,
            bearing: direction,
          })),
          // Our ships aim at the chosen ship.
          ...scope.spots.map(({ observerId, targetId, radius }) => ({
            markerId:
              participants[observerId].side === "ours"
                ? (selection.theirs?.id ?? targetId)
                : targetId,
            radius,
          })),
        ]}
        selectedIds={Object.values(selection).flatMap((ship) => ship?.id ?? [])}
        distanceDigits={ruleset.distanceDigits}
        onSelect={(id) => {
          const { side } = participants[id];
          if (selection[side]?.id !== id) changeSelection({ [side]: id });
        }}
        onPreview={(move) =>
          catchRefusal(() =>
            updateView({
              preview:
                move && previewChange((current) => moveShip(current, move.id, move.position)),
            }),
          )
        }
        onMove={(id, position) =>
          runGuardedChange(`move of ${participants[id].name}`, (current) =>
            moveShip(current, id, position),
          )
        }
      />
    </div>
  );
}
