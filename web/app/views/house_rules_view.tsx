/** The house rules of one ruleset, beside the GM screen that they change. */

import { setHouseRule } from "../editing.ts";
import { RefereeBadge, RulesetSelect } from "./controls.tsx";
import { FieldGrid, listKeys, ProblemList, UnmatchedKeys } from "./fields.tsx";
import { getRoute, listRulesets, type OpenState, selectRuleset } from "./navigation.ts";
import { PrintButton, RequestedPreview } from "./page_preview.tsx";
import { formatOption } from "./text.ts";
import { PaneFrame, Workspace } from "./workspace.tsx";
import "./house_rules_view.css";

export function HouseRulesView({ state }: { state: OpenState }) {
  const { campaign, report } = state;
  const ruleset = selectRuleset(state);
  const rulesets = listRulesets(campaign);
  const errors = report?.settingErrors ?? [];
  const canonicalValues = Object.entries(report?.houseRules[ruleset.name] ?? {});
  const fields = ruleset.houseRules.map((field) => ({
    ...field,
    description: `${field.description} Default: ${formatOption(field.default) || "not set"}.`,
  }));
  const form = {
    values: campaign.settings.rules[ruleset.name] ?? {},
    errors: errors.filter((error) => error.ruleset === ruleset.name),
    details: Object.fromEntries(canonicalValues.map(([name, value]) => [name, { value }])),
    onChange: (key: string, text: string) => setHouseRule(ruleset.name, key, text),
  };
  const request = { kind: "screen", ruleset: ruleset.name } as const;
  return (
    <Workspace labels={{ form: "Edit", preview: "GM screen" }} pane={getRoute(state).pane}>
      <PaneFrame
        pane="form"
        title="House rules"
        toolbar={rulesets.length > 1 && <RulesetSelect rulesets={rulesets} selected={ruleset} />}
      >
        <p class="muted">
          You need not change any of these. Each one that you change applies to every handout, scene
          and workbook, and is named at the foot of each page.
        </p>
        <ProblemList
          problems={errors
            .filter((error) => error.ruleset !== ruleset.name)
            .map((error) => ({ ...error, ship: error.ruleset }))}
        />
        <UnmatchedKeys {...form} knownKeys={listKeys(fields)} />
        <FieldGrid {...form} fields={fields} class="house-rules" />
      </PaneFrame>
      <PaneFrame
        pane="preview"
        title="GM screen"
        actions={
          <>
            <RefereeBadge />
            <PrintButton request={request} isDefault />
          </>
        }
      >
        <RequestedPreview key={ruleset.name} request={request} />
      </PaneFrame>
    </Workspace>
  );
}
