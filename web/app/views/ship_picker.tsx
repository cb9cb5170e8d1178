import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Menu } from "../../components/menu.tsx";
import type { GameDeclaration } from "../types.ts";
import type { OpenState } from "./navigation.ts";
import { formatValue, matchesQuery } from "./text.ts";

export interface ShipChoice {
  name: string;
  group: "Your ships" | "Bundled ships";
  isPlayer: boolean;
}

/** Return the ships of `game` that a name can refer to. An own ship hides a bundled namesake. */
export function listShipChoices(state: OpenState, game: GameDeclaration): ShipChoice[] {
  const choices = new Map<string, ShipChoice>();
  for (const { id, fields } of state.campaign.ships.filter((ship) => ship.game === game.name)) {
    const name = formatValue(fields.name);
    const isPlayer = state.report?.ships[id]?.isPlayer ?? false;
    choices.set(name, { name, group: "Your ships", isPlayer });
  }
  for (const { name } of game.bundledShips) {
    if (!choices.has(name)) choices.set(name, { name, group: "Bundled ships", isPlayer: false });
  }
  return [...choices.values()];
}

export function groupChoices(choices: ShipChoice[]): [string, ShipChoice[]][] {
  return [...Map.groupBy(choices, ({ group }) => group)];
}

interface ShipPickerProps {
  choices: ShipChoice[];
  /** Receives null for a ship that is in neither group, and exists only in the scene. */
  onPick: (choice: ShipChoice | null) => void;
}

export function ShipPicker(props: ShipPickerProps) {
  return (
    <Menu label="Add a ship" icon="plus">
      <ChoiceList {...props} />
    </Menu>
  );
}

/** Enter in the search box picks the first match. */
function ChoiceList({ choices, onPick }: ShipPickerProps) {
  const [query, setQuery] = useState("");
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a touch screen, the keyboard would cover the list.
    if (matchMedia("(pointer: fine)").matches) container.current?.querySelector("input")?.focus();
  }, []);
  const matches = choices.filter(({ name }) => matchesQuery(name, query));
  return (
    <div ref={container} class="ship-picker">
      <input
        type="search"
        aria-label="Find a ship"
        placeholder="Find a ship"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          container.current?.querySelector("button")?.click();
        }}
      />
      <div>
        {groupChoices(matches).map(([group, members]) => (
          <section key={group}>
            <h4 class="section-title">{group}</h4>
            {members.map((choice) => (
              <Button
                key={choice.name}
                variant="plain"
                class="entry"
                onClick={() => onPick(choice)}
              >
                {choice.name}
              </Button>
            ))}
          </section>
        ))}
        <h4 class="section-title">Only in this scene</h4>
        <Button variant="plain" class="entry" onClick={() => onPick(null)}>
          Something else
        </Button>
      </div>
    </div>
  );
}
