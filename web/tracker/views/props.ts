/** The properties that several views take. */

import type { Encounter, Participant, Side } from "../state/types.ts";

export interface ShipProps {
  encounter: Encounter;
  ship: Participant;
}

export interface PairProps {
  encounter: Encounter;
  ours: Participant;
  theirs: Participant;
}

export interface DirectionProps {
  encounter: Encounter;
  observer: Participant;
  target: Participant;
}

export interface BoardProps {
  encounter: Encounter;
  /** The chosen ship of each side. A side with no ships has none. */
  selection: Record<Side, Participant | undefined>;
}
