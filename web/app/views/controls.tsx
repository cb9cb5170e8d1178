/** Small controls that several views use. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { Icon } from "../../components/icon.tsx";
import { getState, runAction, updateState } from "../store.ts";
import type { RulesetDeclaration } from "../types.ts";
import { navigate } from "./navigation.ts";
import "./controls.css";

interface ActionButtonProps extends ButtonProps {
  action: () => unknown;
}

/** A button that is busy until `action` has finished, and shows its failure as a notice. */
export function ActionButton({ action, class: className, ...props }: ActionButtonProps) {
  const [isBusy, setIsBusy] = useState(false);
  const handleClick = async () => {
    if (isBusy) return;
    setIsBusy(true);
    // An earlier failure is obsolete, or else this action reports it again.
    const notices = getState().notices.filter(({ isError, buttons }) => !isError || buttons);
    updateState({ notices });
    await runAction(action);
    setIsBusy(false);
  };
  return (
    <Button
      {...props}
      class={joinClassNames(className, isBusy && "is-busy")}
      onClick={handleClick}
    />
  );
}

export function Progress({ children }: { children: ComponentChildren }) {
  return (
    <p class="progress" role="status">
      {children}
    </p>
  );
}

export function RefereeBadge() {
  return (
    <span class="pill is-private">
      <Icon name="hidden" /> Referee only
    </span>
  );
}

export function EmptyState({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty-state">
      <Icon name="scope" />
      <h3>{title}</h3>
      {children}
    </div>
  );
}

interface RulesetSelectProps {
  rulesets: RulesetDeclaration[];
  selected: RulesetDeclaration;
}

/** Renders nothing unless there is a choice. */
export function RulesetSelect({ rulesets, selected }: RulesetSelectProps) {
  if (rulesets.length < 2) return null;
  return (
    <select
      class="ruleset-select"
      aria-label="Ruleset"
      value={selected.name}
      onChange={({ currentTarget }) => navigate({ ruleset: currentTarget.value })}
    >
      {rulesets.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** Return the custom properties from which `--accent` takes the colour of `ruleset`. */
export function getAccentStyle({ accent, accentLight }: RulesetDeclaration) {
  return { "--accent-dark": accent, "--accent-light": accentLight };
}
