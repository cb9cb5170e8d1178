/** The list of ships, the selected ship's form, and its handout. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Icon } from "../../components/icon.tsx";
import { addShip, deleteShip, duplicateShip } from "../editing.ts";
import { useShipPreview } from "../hooks.ts";
import { getGame } from "../page_data.ts";
import type { ShipEntry } from "../types.ts";
import { EmptyState, RulesetSelect } from "./controls.tsx";
import {
  editNewEntry,
  getRoute,
  getRulesetGame,
  navigate,
  type OpenState,
  selectEntry,
  selectRuleset,
} from "./navigation.ts";
import { PagePreview, PrintButton } from "./page_preview.tsx";
import { ShipForm } from "./ship_form.tsx";
import { formatCount, formatValue, getShipName, matchesQuery } from "./text.ts";
import { EntryActions, EntryButton, PaneFrame, Workspace } from "./workspace.tsx";

export function ShipsView({ state }: { state: OpenState }) {
  const { ships } = state.campaign;
  const { shipId, pane } = getRoute(state);
  const ship = ships.find(({ id }) => id === shipId) ?? ships.at(0);
  return (
    <Workspace labels={{ list: "All ships", form: "Edit", preview: "Handout" }} pane={pane}>
      <ShipList state={state} selected={ship} />
      {ship ? (
        <ShipPanes key={ship.id} state={state} ship={ship} />
      ) : (
        <div class="pane panel is-form is-preview">
          <EmptyState title="No ships yet">
            <p>Paste one from a book, fill in a new one, or start from a bundled ship.</p>
          </EmptyState>
        </div>
      )}
    </Workspace>
  );
}

function ShipList({ state, selected }: { state: OpenState; selected?: ShipEntry }) {
  const { campaign, report } = state;
  const [query, setQuery] = useState("");
  const game = getRulesetGame(selectRuleset(state));
  const ships = campaign.ships.filter((ship) =>
    matchesQuery(`${getShipName(ship)} ${report?.ships[ship.id]?.summary ?? ""}`, query),
  );
  const bundledShips = game.bundledShips.filter(({ name }) => matchesQuery(name, query));
  const createShip = (like?: string) => {
    setQuery("");
    editNewEntry({ shipId: addShip(like, game.name) });
  };
  return (
    <PaneFrame
      pane="list"
      title="Ships"
      toolbar={
        <>
          {game.importExample && (
            <Button variant="primary" icon="paste" onClick={() => navigate({ dialog: "import" })}>
              Paste a ship
            </Button>
          )}
          <Button
            variant={game.importExample ? "default" : "primary"}
            icon="plus"
            onClick={() => createShip()}
          >
            New ship
          </Button>
          <input
            type="search"
            aria-label="Search ships"
            placeholder="Search all ships"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </>
      }
    >
      <ul aria-label="Your ships">
        {ships.map((ship) => {
          const result = report?.ships[ship.id];
          const like = formatValue(ship.fields.like);
          const noteCount = ship.importNotes?.length;
          return (
            <EntryButton
              key={ship.id}
              name={getShipName(ship)}
              summary={
                noteCount
                  ? `Imported · ${formatCount(noteCount, "note")} to check`
                  : like && !ship.fields.class
                    ? `Like ${like}`
                    : (result?.summary ?? "")
              }
              badge={result?.isPlayer ? "Players" : ""}
              errorCount={result?.errors.length}
              isSelected={ship === selected}
              onSelect={() => selectEntry({ shipId: ship.id })}
            />
          );
        })}
      </ul>
      {bundledShips.length > 0 && (
        <details class="collapsible bundled-ships" open>
          <summary class="section-title">
            <Icon name="right" /> Add a bundled ship
          </summary>
          <ul>
            {bundledShips.map(({ name, summary }) => (
              <li key={name}>
                <Button
                  variant="plain"
                  class="entry"
                  aria-label={`Add a ship like ${name}`}
                  title={summary}
                  onClick={() => createShip(name)}
                >
                  <span class="truncated">{name}</span>
                  <Icon name="plus" />
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {query && !ships.length && !bundledShips.length && <EmptyState title="No ship matches" />}
    </PaneFrame>
  );
}

function ShipPanes({ state, ship }: { state: OpenState; ship: ShipEntry }) {
  const { rulesets } = getGame(ship.game);
  const ruleset = selectRuleset(state, rulesets);
  const preview = useShipPreview(ship.id, ruleset.name);
  const removeShip = async () => {
    const { ships } = state.campaign;
    const neighbour = ships[ships.indexOf(ship) + 1] ?? ships.at(-2);
    await deleteShip(ship.id);
    navigate({ shipId: neighbour?.id ?? "" });
  };
  return (
    <>
      <PaneFrame
        pane="form"
        title={getShipName(ship)}
        actions={
          <EntryActions
            onDuplicate={() => editNewEntry({ shipId: duplicateShip(ship.id) })}
            onDelete={removeShip}
          />
        }
      >
        <ShipForm state={state} ship={ship} preview={preview} />
      </PaneFrame>
      <PaneFrame
        pane="preview"
        title="Handout"
        actions={
          <PrintButton
            request={{ kind: "handout", ruleset: ruleset.name, shipId: ship.id }}
            variant="primary"
            isDefault
          />
        }
        toolbar={rulesets.length > 1 && <RulesetSelect rulesets={rulesets} selected={ruleset} />}
      >
        <PagePreview kind="handout" html={preview?.html} reason={preview?.unavailableReason} />
      </PaneFrame>
    </>
  );
}
