/** A scene's scope, on which its ships are placed, and who finds whom. */

import { type PolarPosition, Scope } from "../../components/scope.tsx";
import { changeScene } from "../editing.ts";
import type { SceneEntry, ScenePreview, Throw } from "../types.ts";
import { EmptyState, Progress } from "./controls.tsx";
import { ProblemList } from "./fields.tsx";
import type { ParticipantSelection } from "./scene_form.tsx";
import { formatCount, getParticipantName, listParticipants } from "./text.ts";

interface SceneThrowsProps extends ParticipantSelection {
  scene: SceneEntry;
  preview: ScenePreview | undefined;
}

export function SceneThrows({ scene, preview, selectedIndex, onSelect }: SceneThrowsProps) {
  if (!preview) {
    return (
      <div class="empty-state">
        <Progress>Working out the throws…</Progress>
      </div>
    );
  }
  const { scope, errors, warnings, pairs, pairCount } = preview;
  const participants = listParticipants(scene);
  const moveParticipant = (index: number, { distance, bearing }: PolarPosition) => {
    const moved = { ...participants[index], distance: String(distance), bearing: String(bearing) };
    changeScene(scene.id, { ...scene.document, ships: participants.with(index, moved) });
  };
  const namedErrors = errors.map((error) => {
    const participant = participants[error.shipIndex ?? -1];
    return participant ? { ...error, ship: getParticipantName(participant) } : error;
  });
  return (
    <div class="scene-throws">
      {scope && (
        <figure>
          <div class="scene-scope">
            <Scope
              rings={scope.rings}
              markers={scope.markers.map((marker) => ({ ...marker, isFixed: marker.id === 0 }))}
              distanceDigits={scope.distanceDigits}
              selectedIds={[selectedIndex]}
              onSelect={onSelect}
              onMove={moveParticipant}
            />
          </div>
          <figcaption>
            <small>Drag a ship to place it. The arrow keys move it too.</small>
          </figcaption>
        </figure>
      )}
      <ProblemList problems={namedErrors} />
      {participants.length < 2 && !errors.length ? (
        <EmptyState title="No throws yet">
          <p>They appear once the scene has a ship on each side.</p>
        </EmptyState>
      ) : (
        <ProblemList problems={warnings} isWarning />
      )}
      {pairs.map(({ ours, theirs, position, weFind, theyFind }, index) => (
        <article key={index} class="pair">
          <h3>
            <span class="is-ours">{ours}</span> and <span class="is-theirs">{theirs}</span>{" "}
            <small>{position}</small>
          </h3>
          <ThrowSummary label="We find them" side="ours" attempt={weFind} />
          <ThrowSummary label="They find us" side="theirs" attempt={theyFind} />
        </article>
      ))}
      {pairCount > pairs.length && (
        <p class="muted">
          The encounter page has {formatCount(pairCount - pairs.length, "more pair")}.
        </p>
      )}
    </div>
  );
}

function ThrowSummary({ label, side, attempt }: { label: string; side: string; attempt: Throw }) {
  return (
    <div class={`throw is-${side}`} style={{ "--chance": attempt.chance ?? 0 }}>
      <small>
        {label} · {attempt.label}
      </small>
      <p>
        {attempt.percent ? <b>{attempt.text}</b> : attempt.text} <span>{attempt.percent}</span>
      </p>
      {attempt.details.map((detail) => (
        <small key={detail}>{detail}</small>
      ))}
    </div>
  );
}
