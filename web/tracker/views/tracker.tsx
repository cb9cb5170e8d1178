/** The referee's page. */

import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../../components/notice.tsx";
import { listSide } from "../state/participants.ts";
import type { Encounter, Participant, Side } from "../state/types.ts";
import { answerNotice, redoChange, store, undoChange } from "../store.ts";
import { AddShipDialog, NewShipDialog } from "./add_ship_dialog.tsx";
import { runCommand } from "./commands.ts";
import { ContactMatrix } from "./contact_matrix.tsx";
import { Inspector } from "./inspector.tsx";
import { MenuDialog } from "./menu_dialog.tsx";
import { CopyTextDialog, MessageNotice } from "./messages.tsx";
import { PairDialog } from "./pair_dialog.tsx";
import type { BoardProps } from "./props.ts";
import { RefereeScope } from "./referee_scope.tsx";
import { RoundPanel } from "./round_panel.tsx";
import { ShipDialog } from "./ship_dialog.tsx";
import { Toolbar } from "./toolbar.tsx";
import { closeDialog, useStores, viewStore } from "./view_store.ts";
import { Welcome } from "./welcome.tsx";
import "./tracker.css";

export function Tracker() {
  useStores();
  useLayoutEffect(() => addEventListener("keydown", handleHistoryKey), []);
  const encounter = viewStore.preview ?? store.encounter;
  const selection = {
    ours: getSelectedShip(encounter, "ours"),
    theirs: getSelectedShip(encounter, "theirs"),
  };
  return (
    <div class="tracker">
      <Toolbar encounter={encounter} />
      {selection.ours || selection.theirs ? (
        // The key keeps what was typed in one encounter out of the next.
        <main key={store.recordId} class="board">
          <div class="board-main">
            <ContactMatrix encounter={encounter} selection={selection} />
            {selection.ours && selection.theirs && (
              <Inspector encounter={encounter} ours={selection.ours} theirs={selection.theirs} />
            )}
          </div>
          <div class="board-side">
            <RefereeScope encounter={encounter} selection={selection} />
            <RoundPanel encounter={encounter} />
          </div>
        </main>
      ) : (
        <Welcome />
      )}
      <Notices />
      <OpenDialog encounter={encounter} selection={selection} />
    </div>
  );
}

function Notices() {
  return (
    <div class="notices">
      {store.isStorageFailing && (
        <Notice tone="error">
          The browser's storage is refused or full, so a reload would lose this encounter. Use Menu,
          then Save as a scene.
        </Notice>
      )}
      {store.notices.map((notice) => (
        <Notice
          key={notice.text}
          tone="warning"
          actions={notice.buttons?.map((button) => ({
            label: button.label,
            onSelect: () => runCommand(() => answerNotice(notice, button)),
          }))}
          onDismiss={notice.buttons?.length ? undefined : () => answerNotice(notice)}
        >
          {notice.text}
        </Notice>
      ))}
      {!viewStore.dialog && <MessageNotice />}
    </div>
  );
}

function OpenDialog({ encounter, selection }: BoardProps) {
  const { dialog } = viewStore;
  const { ours, theirs } = selection;
  switch (dialog?.name) {
    case "menu":
      return <MenuDialog encounter={encounter} />;
    case "add-ship":
      return <AddShipDialog encounter={encounter} />;
    case "new-ship":
      return <NewShipDialog />;
    case "copy-text":
      return <CopyTextDialog text={dialog.text} />;
    case "ship":
      return <ShipDialog encounter={encounter} ship={encounter.participants[dialog.shipId]} />;
    case "pair":
      return ours && theirs && <PairDialog encounter={encounter} ours={ours} theirs={theirs} />;
    default:
      return null;
  }
}

function getSelectedShip(encounter: Encounter, side: Side): Participant | undefined {
  const ships = listSide(encounter, side);
  return ships.find(({ id }) => id === viewStore.selectedIds[side]) ?? ships[0];
}

/** Ctrl-Z and Ctrl-Shift-Z undo and redo a change, except in a text that is being edited. */
function handleHistoryKey(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.key?.toLowerCase() !== "z") return;
  const control = event.target as HTMLInputElement;
  if (control.matches("input, textarea") && control.value !== "") return;
  event.preventDefault();
  const { encounter, recordId } = store;
  (event.shiftKey ? redoChange : undoChange)();
  // A dialog about a ship may have lost it.
  const hasOtherShips =
    store.recordId !== recordId ||
    store.encounter.participants.length < encounter.participants.length;
  if (hasOtherShips && viewStore.dialog?.name !== "add-ship") closeDialog();
}
