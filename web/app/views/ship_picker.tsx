import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Menu } from "../../components/menu.tsx";
import type { GameDeclaration } from "../types.ts";
import type { OpenState } from "./navigation.ts";
import { formatValue, getShipName, matchesQuery } from "./text.ts";

export interface ShipChoice {
  name: string;
  /** Differs from `name` until Python has accepted a new name, which references then follow. */
  label: string;
  group: "Your ships" | "Bundled ships";
  isPlayer: boolean;
}

/** Return the ships of `game` that a name can refer to. An own ship hides a bundled namesake. */
export function listShipChoices(state: OpenState, game: GameDeclaration): ShipChoice[] {
  const choices = new Map<string, ShipChoice>();
  for (const ship of state.campaign.ships.filter((entry) => entry.game === game.name)) {
    const name = formatValue(ship.fields.name);
    const isPlayer = state.report?.ships[ship.id]?.isPlayer ?? false;
    choices.set(name, { name, label: getShipName(ship), group: "Your ships", isPlayer });
  }
  for (const { name } of game.bundledShips) {
    if (choices.has(name)) continue;
    choices.set(name, { name, label: name, group: "Bundled ships", isPlayer: false });
  }
  return [...choices.values()];
}

export function groupChoices(choices: ShipChoice[]): [string, ShipChoice[]][] {
  return [...Map.groupBy(choices, ({ group }) => group)];
}

interface ShipPickerProps {
  choices: ShipChoice[];
  onPick: (choice: ShipChoice) => void;
  /** For a ship that is in neither group, and exists only in the scene. */
  onCreate: (name: string) => void;
}

export function ShipPicker(props: ShipPickerProps) {
  return (
    <Menu label="Add a ship" icon="plus">
      <ChoiceList {...props} />
    </Menu>
  );
}

/** Enter in the search box picks the first match. */
function ChoiceList({ choices, onPick, onCreate }: ShipPickerProps) {
  const [query, setQuery] = useState("");
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a touch screen, the keyboard would cover the list.
    if (matchMedia("(pointer: fine)").matches) container.current?.querySelector("input")?.focus();
  }, []);
  const matches = choices.filter(({ label }) => matchesQuery(label, query));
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
                {choice.label}
              </Button>
            ))}
          </section>
        ))}
        <h4 class="section-title">Only in this scene</h4>
        <Button
          variant="plain"
          class="entry"
          onClick={() => onCreate(query.trim() || "Unknown contact")}
        >
          Something else
        </Button>
      </div>
    </div>
  );
}
