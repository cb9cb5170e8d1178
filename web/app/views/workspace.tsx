/** A view's panes, which are side by side on a wide screen and shown singly on a narrow one. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, Segments } from "../../components/button.tsx";
import { ActionButton } from "./controls.tsx";
import { focusAfterRender, navigate, type Pane } from "./navigation.ts";
import { formatCount } from "./text.ts";
import "./workspace.css";

interface WorkspaceProps {
  /** The label of each pane that the view has, in order. */
  labels: Partial<Record<Pane, string>>;
  pane: Pane;
  children: ComponentChildren;
}

export function Workspace({ labels, pane, children }: WorkspaceProps) {
  const options = Object.entries(labels).map(([value, label]) => ({ value: value as Pane, label }));
  const visiblePane = labels[pane] ? pane : options[0].value;
  return (
    <div class={`workspace shows-${visiblePane}`}>
      <Segments
        label="Pane"
        options={options}
        value={visiblePane}
        onSelect={(value) => navigate({ pane: value })}
      />
      {children}
    </div>
  );
}

interface PaneFrameProps {
  pane: Pane;
  title: string;
  /** Beside the title. */
  actions?: ComponentChildren;
  /** Below the title, and outside the part that scrolls. */
  toolbar?: ComponentChildren;
  children: ComponentChildren;
}

export function PaneFrame({ pane, title, actions, toolbar, children }: PaneFrameProps) {
  return (
    <section class={`pane panel is-${pane}`} aria-label={title}>
      <header>
        <h2 class="truncated" tabIndex={-1}>
          {title}
        </h2>
        {actions}
        {toolbar && <div class="pane-toolbar">{toolbar}</div>}
      </header>
      <div class="pane-body">{children}</div>
    </section>
  );
}

interface EntryActionsProps {
  onDuplicate: () => void;
  /** It throws if the entry cannot be deleted. */
  onDelete: () => unknown;
}

/** The buttons above the form of a ship or a scene. */
export function EntryActions({ onDuplicate, onDelete }: EntryActionsProps) {
  const deleteEntry = async () => {
    await onDelete();
    navigate({ pane: "list" });
    focusAfterRender(".is-list h2");
  };
  return (
    <>
      <Button variant="quiet" icon="copy" onClick={onDuplicate}>
        <span class="wide-label">Duplicate</span>
      </Button>
      <ActionButton variant="quiet" icon="trash" action={deleteEntry}>
        <span class="wide-label">Delete</span>
      </ActionButton>
    </>
  );
}

interface EntryButtonProps {
  name: string;
  summary: string;
  badge?: string;
  errorCount?: number;
  isSelected: boolean;
  onSelect: () => void;
}

/** One ship or scene of a list. */
export function EntryButton(props: EntryButtonProps) {
  const { name, summary, badge, errorCount, isSelected, onSelect } = props;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) item.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);
  return (
    <li ref={item}>
      <Button variant="plain" class="entry" aria-current={isSelected} onClick={onSelect}>
        <b class="truncated">{name}</b>
        {errorCount ? (
          <span class="pill is-error">{formatCount(errorCount, "error")}</span>
        ) : (
          badge && <span class="pill">{badge}</span>
        )}
        <small class="truncated">{summary}</small>
      </Button>
    </li>
  );
}
