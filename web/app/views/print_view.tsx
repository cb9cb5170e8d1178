/** Every page to print and file to download, by who may see it. */

import type { ComponentChildren } from "preact";
import { Button } from "../../components/button.tsx";
import { setPaper } from "../editing.ts";
import { downloadFile } from "../output.ts";
import type { ExportRequest, PageRequest, RulesetDeclaration, ShipEntry } from "../types.ts";
import { ActionButton, RefereeBadge, RulesetSelect } from "./controls.tsx";
import { FormSection } from "./fields.tsx";
import {
  getRoute,
  getRulesetGame,
  listRulesets,
  navigate,
  type OpenState,
  selectRuleset,
} from "./navigation.ts";
import { PrintButton, RequestedPreview } from "./page_preview.tsx";
import { capitalize, formatValue, getSceneName, getShipName } from "./text.ts";
import { PaneFrame, Workspace } from "./workspace.tsx";
import "./print_view.css";

interface Output<Request> {
  title: string;
  description: string;
  request: Request;
}

interface Outputs {
  pages: Output<PageRequest>[];
  files: Output<ExportRequest>[];
}

function listPlayerOutputs(ships: ShipEntry[], ruleset: string): Outputs {
  const zip: Output<ExportRequest> = {
    title: "Everything for the players",
    description: "A zip of their ships' phone pages and workbooks. It holds no secrets.",
    request: { kind: "players", ruleset },
  };
  const workbooks = ships.map(
    (ship): Output<ExportRequest> => ({
      title: `Workbook: ${getShipName(ship)}`,
      description: "A spreadsheet in which they work out their own throws.",
      request: { kind: "players-workbook", ruleset, shipId: ship.id },
    }),
  );
  return {
    pages: ships.map((ship) => ({
      title: `Handout: ${getShipName(ship)}`,
      description: "One page for the player at the sensors.",
      request: { kind: "handout", ruleset, shipId: ship.id },
    })),
    files: ships.length ? [...workbooks, zip] : [],
  };
}

function listRefereeOutputs({ campaign }: OpenState, ruleset: string): Outputs {
  const encounters = campaign.scenes
    .filter(({ document }) => document.ruleset === ruleset)
    .map(
      (scene): Output<PageRequest> => ({
        title: `Encounter: ${getSceneName(scene)}`,
        description: "Who finds whom in this scene, with your notes.",
        request: { kind: "encounter", sceneId: scene.id },
      }),
    );
  return {
    pages: [
      {
        title: "GM screen",
        description: "The sensor rules and their odds, with a page for each panel.",
        request: { kind: "screen", ruleset },
      },
      {
        title: "Roster",
        description: "One table of all your ships, with your notes.",
        request: { kind: "roster", ruleset },
      },
      {
        title: "Fleet book",
        description: "The handout of every ship, the enemy's included.",
        request: { kind: "fleet", ruleset },
      },
      ...encounters,
    ],
    files: [
      {
        title: "Referee's workbook",
        description: "Every ship, and the first scene. Enable editing to see its figures.",
        request: { kind: "workbook", ruleset },
      },
      {
        title: "Tracker",
        description: "One small file that runs your scenes in any browser, offline.",
        request: { kind: "tracker", ruleset },
      },
    ],
  };
}

function getKey({ request }: Output<PageRequest | ExportRequest>): string {
  return JSON.stringify(request);
}

export function PrintView({ state }: { state: OpenState }) {
  const { campaign, report } = state;
  const { pane, pageKey } = getRoute(state);
  const ruleset = selectRuleset(state);
  const { name: game } = getRulesetGame(ruleset);
  const playerShips = campaign.ships.filter(
    (ship) => ship.game === game && report?.ships[ship.id]?.isPlayer,
  );
  const playerOutputs = listPlayerOutputs(playerShips, ruleset.name);
  const refereeOutputs = listRefereeOutputs(state, ruleset.name);
  const pages = [...playerOutputs.pages, ...refereeOutputs.pages];
  const selected = pages.find((page) => getKey(page) === pageKey) ?? pages[0];
  return (
    <Workspace labels={{ form: "Pages and files", preview: "Preview" }} pane={pane}>
      <PaneFrame
        pane="form"
        title="Print and export"
        actions={<PaperSelect state={state} ruleset={ruleset} />}
        toolbar={
          listRulesets(campaign).length > 1 && (
            <RulesetSelect rulesets={listRulesets(campaign)} selected={ruleset} />
          )
        }
      >
        <FormSection title="For the players">
          <OutputList {...playerOutputs} selected={selected} />
          {report && !playerShips.length && (
            <p class="muted">
              No ship is the players' yet. Under Ships, set Player to Yes on theirs. Any ship's
              handout can be printed from there too.
            </p>
          )}
        </FormSection>
        <FormSection title="For you" badge={<RefereeBadge />}>
          <OutputList {...refereeOutputs} selected={selected} />
        </FormSection>
        <small>To get a PDF, choose Print, and then "Save as PDF" as the printer.</small>
      </PaneFrame>
      <PaneFrame
        pane="preview"
        title={selected.title}
        actions={
          <>
            {refereeOutputs.pages.includes(selected) && <RefereeBadge />}
            <PrintButton request={selected.request} variant="primary" isDefault />
          </>
        }
      >
        <RequestedPreview key={getKey(selected)} request={selected.request} />
      </PaneFrame>
    </Workspace>
  );
}

function PaperSelect({ state, ruleset }: { state: OpenState; ruleset: RulesetDeclaration }) {
  const { papers, defaultPaper } = getRulesetGame(ruleset);
  const paper = formatValue(state.campaign.settings.paper).toLowerCase() || defaultPaper;
  return (
    <label class="paper-select">
      Paper
      <select
        value={paper}
        aria-invalid={!papers.includes(paper)}
        onChange={({ currentTarget }) => setPaper(currentTarget.value)}
      >
        {[...new Set([...papers, paper])].map((name) => (
          <option key={name} value={name}>
            {capitalize(name)}
          </option>
        ))}
      </select>
    </label>
  );
}

function OutputList({ pages, files, selected }: Outputs & { selected: Output<PageRequest> }) {
  return (
    <ul class="outputs">
      {pages.map((page) => (
        <li key={getKey(page)}>
          <Button
            variant="plain"
            class="entry"
            title="Preview"
            aria-current={page === selected}
            onClick={() => navigate({ pageKey: getKey(page), pane: "preview" })}
          >
            {renderDescription(page)}
          </Button>
          <PrintButton request={page.request} label={`Print ${page.title}`} />
        </li>
      ))}
      {files.map((file) => (
        <li key={getKey(file)}>
          <p class="entry">{renderDescription(file)}</p>
          <ActionButton
            icon="download"
            aria-label={`Download ${file.title}`}
            action={() => downloadFile(file.request)}
          >
            Download
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

function renderDescription({ title, description }: Output<unknown>): ComponentChildren {
  return (
    <>
      <b>{title}</b>
      <small>{description}</small>
    </>
  );
}
