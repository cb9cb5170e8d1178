/** The matrix: a column for each of our ships, a row for each of theirs, and a cell for each pair. */

import { Button, Segments } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { CAN_SHARE_CONTACTS, shareContacts } from "../state/contacts.ts";
import { stepOurSide } from "../state/movement.ts";
import { isPresent, listSide } from "../state/participants.ts";
import { usesDistances } from "../state/ranges.ts";
import type { Participant } from "../state/types.ts";
import { listShipsToRoll } from "../summaries/round.ts";
import { changeSelection, runChange, runGuardedChange } from "./commands.ts";
import { PairCell } from "./pair_cell.tsx";
import type { BoardProps } from "./props.ts";
import { BringInButton, ColumnHeading, RowHeading } from "./ship_heading.tsx";
import { DirectionArrow } from "./status_badge.tsx";
import { openDialog } from "./view_store.ts";
import "./contact_matrix.css";

/** With no more rows than this, the matrix has room for larger text. */
const MAX_SPACIOUS_ROW_COUNT = 3;

export function ContactMatrix({ encounter, selection }: BoardProps) {
  const [ours, theirs] = [listSide(encounter, "ours"), listSide(encounter, "theirs")];
  const shipsToRoll = [
    ...listShipsToRoll(encounter, "ours"),
    ...listShipsToRoll(encounter, "theirs"),
  ];
  const getClass = (ship: Participant) =>
    joinClassNames(
      ship.side,
      ship === selection[ship.side] && "is-selected",
      !isPresent(ship) && "is-absent",
    );
  return (
    <>
      {ours.length > 1 && (
        <div class="column-tabs">
          <Segments
            label="Our ship"
            options={ours.map(({ name, id }) => ({ label: name, value: id }))}
            value={selection.ours?.id}
            onSelect={(id) => changeSelection({ ours: id })}
          />
        </div>
      )}
      <div
        class={joinClassNames(
          "matrix panel",
          ours.length < 3 && theirs.length <= MAX_SPACIOUS_ROW_COUNT && "is-spacious",
        )}
      >
        <table aria-label="Contacts" style={{ "--column-count": Math.max(ours.length, 1) }}>
          <thead>
            <tr>
              <td class="matrix-corner">
                <SideControls encounter={encounter} selection={selection} />
              </td>
              {ours.map((ship) => (
                <th key={ship.id} scope="col" class={getClass(ship)} aria-label={ship.name}>
                  <ColumnHeading
                    encounter={encounter}
                    ship={ship}
                    isLeftToRoll={shipsToRoll.includes(ship)}
                    target={selection.theirs}
                  />
                </th>
              ))}
              {ours.length === 0 && <EmptySide text="Our side has no ships yet." />}
            </tr>
          </thead>
          <tbody>
            {theirs.map((ship) => (
              <tr key={ship.id}>
                <th scope="row" class={getClass(ship)} aria-label={ship.name}>
                  <RowHeading
                    encounter={encounter}
                    ship={ship}
                    isLeftToRoll={shipsToRoll.includes(ship)}
                  />
                </th>
                {isPresent(ship) && ours.length > 0 ? (
                  ours.map((ourShip) => (
                    <td key={ourShip.id} class={getClass(ourShip)}>
                      {isPresent(ourShip) && (
                        <PairCell
                          encounter={encounter}
                          ours={ourShip}
                          theirs={ship}
                          isSelected={ourShip === selection.ours && ship === selection.theirs}
                          isWide={ours.length === 1}
                        />
                      )}
                    </td>
                  ))
                ) : (
                  <td class="matrix-span" colSpan={ours.length || 1}>
                    {!isPresent(ship) && <BringInButton ship={ship} />}
                  </td>
                )}
              </tr>
            ))}
            {theirs.length === 0 && (
              <tr>
                <EmptySide text="Their side has no ships yet." />
              </tr>
            )}
          </tbody>
        </table>
      </div>
    </>
  );
}

function EmptySide({ text }: { text: string }) {
  return (
    <td class="matrix-span">
      <span class="muted">{text}</span>
      <Button onClick={() => openDialog({ name: "add-ship" })}>Add one</Button>
    </td>
  );
}

/** The legend, and the commands for a whole side. */
function SideControls({ encounter, selection: { theirs: target } }: BoardProps) {
  const sharingSides = (["ours", "theirs"] as const).filter(
    (side) => CAN_SHARE_CONTACTS && listSide(encounter, side).length > 1,
  );
  return (
    <>
      <p class="matrix-legend">
        <span class="ours side-text">
          <DirectionArrow /> we see them
        </span>
        <span class="theirs side-text">
          <DirectionArrow /> they see us
        </span>
      </p>
      {target && usesDistances(encounter) && (
        <div class="side-movement">
          <small>Our side</small>
          {[true, false].map((isCloser) => (
            <Button
              key={isCloser}
              isRepeatable
              aria-label={`Our side ${isCloser ? "closes on" : "opens from"} ${target.name}`}
              onClick={() =>
                runGuardedChange("our move", (current) => stepOurSide(current, target.id, isCloser))
              }
            >
              {isCloser ? "closes on" : "opens from"}
            </Button>
          ))}
          <b class="theirs side-text truncated">{target.name}</b>
        </div>
      )}
      <div class="row">
        {sharingSides.map((side) => (
          <Button
            key={side}
            onClick={() => runChange("sharing", (current) => shareContacts(current, side))}
          >
            Share {side === "ours" ? "our" : "their"} contacts
          </Button>
        ))}
      </div>
    </>
  );
}
