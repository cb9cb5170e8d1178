/** The players' window: the scope, the warnings, and a readout for each contact. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { Icon } from "../../components/icon.tsx";
import { Scope, type ScopeData } from "../../components/scope.tsx";
import type { PlayersContact, PlayersView } from "../players_view.ts";
import { StatusBadge } from "../views/status_badge.tsx";
import { useRefereeLink } from "./referee_link.ts";
import "./players_window.css";

/** The readouts' text shrinks by steps from its largest scale until it needs no scrolling. */
const TEXT_SCALE = { besideScope: 1, alone: 1.7, minimum: 0.5, step: 0.05 };

export function PlayersWindow() {
  const { view, isLost } = useRefereeLink();
  return (
    <div class={joinClassNames("players", isLost && "is-lost")}>
      <header>
        <h1>{view?.title ?? "Sensors"}</h1>
        <p>{view?.clock}</p>
        {document.fullscreenEnabled && (
          <Button
            variant="quiet"
            icon="screen"
            aria-label="Full screen"
            title="Full screen"
            onClick={toggleFullscreen}
          />
        )}
      </header>
      {isLost && (
        <p class="players-lost" role="alert">
          No link to the referee. {view && "These readings may be out of date. "}This window
          reconnects when the tracker is open again.
        </p>
      )}
      {view && (
        <main>
          {view.scope && (
            <div class="players-scope">
              <Scope {...buildScopeData(view)} />
            </div>
          )}
          <Readouts view={view} />
        </main>
      )}
    </div>
  );
}

function Readouts({ view }: { view: PlayersView }) {
  const { warnings, contacts, news } = view;
  const container = useRef<HTMLElement>(null);

  // Nobody can scroll a television.
  useLayoutEffect(() => {
    const element = container.current as HTMLElement;
    const fitText = () => {
      const { besideScope, alone, minimum, step } = TEXT_SCALE;
      for (let scale = view.scope ? besideScope : alone; scale >= minimum; scale -= step) {
        element.style.setProperty("--text-scale", String(scale));
        if (element.scrollHeight <= element.clientHeight) break;
      }
    };
    fitText();
    document.fonts.ready.then(fitText);
    addEventListener("resize", fitText);
    return () => removeEventListener("resize", fitText);
  }, [view]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section ref={container} class="readouts" aria-label="Readouts" tabIndex={0}>
      {warnings.length > 0 && (
        <div class="readout-warnings" role="alert">
          {warnings.map(({ text, isNew }) => (
            <p key={text}>
              <Icon name="warning" /> {text} {isNew && <NewMark />}
            </p>
          ))}
        </div>
      )}
      {contacts.map((contact) => (
        <ContactReadout key={contact.number} contact={contact} />
      ))}
      {contacts.length === 0 && <p class="readout-empty">No contacts.</p>}
      {news.length > 0 && (
        <div class="readout-news" aria-live="polite">
          <h2>This round</h2>
          {news.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
    </section>
  );
}

function ContactReadout({ contact }: { contact: PlayersContact }) {
  const { title, isNew, isOld, rangeText, readouts, statuses, clues } = contact;
  return (
    <article class={joinClassNames("readout", isNew && "is-new", isOld && "is-old")}>
      <header>
        <h2>{title}</h2>
        {isNew && <NewMark />}
        <b>{rangeText}</b>
      </header>
      <ul class="readout-facts">
        {statuses.map((status) => (
          <li key={status.text} class="ours">
            <StatusBadge kind={status.kind} text={status.text} />{" "}
            {status.isNew && !isNew && <NewMark />}
          </li>
        ))}
        {readouts.map((readout) => (
          <li key={readout.text}>
            <LabelledText text={readout.text} /> {readout.isNew && !isNew && <NewMark />}
          </li>
        ))}
      </ul>
      {clues.map((clue) => (
        <p key={clue.text} class="readout-clue">
          {clue.text} {clue.isNew && <NewMark />}
        </p>
      ))}
    </article>
  );
}

/** `text` is a label, a colon and a value. */
function LabelledText({ text }: { text: string }) {
  const valueIndex = text.indexOf(":") + 1;
  return (
    <>
      <small>{text.slice(0, valueIndex)}</small>
      {text.slice(valueIndex)}
    </>
  );
}

function NewMark() {
  return <mark>New</mark>;
}

/** A contact's marker has its bogey number as its ID, and our ships have negative IDs. */
function buildScopeData({ scope, ships, contacts }: PlayersView): ScopeData {
  const getShipId = (index: number) => -1 - index;
  return {
    rings: scope?.rings ?? [],
    markers: [
      ...ships.flatMap(({ label, position }, index) =>
        position ? { id: getShipId(index), label, side: "ours" as const, ...position } : [],
      ),
      ...contacts.flatMap(({ number: id, markerLabel: label, position, isNew, isOld }) =>
        position ? { id, label, side: "theirs" as const, isNew, isStale: isOld, ...position } : [],
      ),
    ],
    links: contacts.flatMap(({ number, lockedBy, locksOn }) => [
      ...lockedBy.map((index) => ({ fromId: getShipId(index), toId: number })),
      ...locksOn.map((index) => ({ fromId: number, toId: getShipId(index) })),
    ]),
  };
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
