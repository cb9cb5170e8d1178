/** Notices, and the dialogs that are not part of any one view. */

import { Dialog, Section } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { Notice } from "../../components/notice.tsx";
import { dismissOpenFailure, openText } from "../opening.ts";
import { listLicences } from "../page_data.ts";
import { dismissNotice, runAction, type State, updateState } from "../store.ts";
import { ActionButton } from "./controls.tsx";
import { MessageList } from "./fields.tsx";
import { navigate } from "./navigation.ts";

export function Notices({ notices }: Pick<State, "notices">) {
  return (
    <aside class="notices" aria-label="Notices">
      {notices.map((notice) => (
        <Notice
          key={notice.text}
          tone={notice.isError ? "error" : "warning"}
          actions={notice.buttons?.map(({ label, run }) => ({
            label,
            onSelect: () => {
              dismissNotice(notice);
              void runAction(run);
            },
          }))}
          onDismiss={() => dismissNotice(notice)}
        >
          {[notice.text, ...(notice.details ?? [])].join("\n")}
        </Notice>
      ))}
    </aside>
  );
}

/** Lists what could not be read from a file, and lets the user correct the file's text. */
export function OpenFailureDialog({ failure }: { failure: NonNullable<State["openFailure"]> }) {
  const { fileName, errors, text } = failure;
  return (
    <Dialog title={`Bogey could not read all of ${fileName}`} onClose={dismissOpenFailure}>
      <MessageList messages={errors} />
      {text === null ? (
        <p>The file itself is unchanged.</p>
      ) : (
        <div class="stack">
          <label for="file-text">
            You can correct its text here. The file itself is unchanged.
          </label>
          <div class="text-editor">
            <pre aria-hidden="true">
              {text
                .split("\n")
                .map((_, index) => index + 1)
                .join("\n")}
            </pre>
            <textarea
              id="file-text"
              wrap="off"
              spellcheck={false}
              value={text}
              onScroll={({ currentTarget }) =>
                currentTarget.previousElementSibling?.scrollTo(0, currentTarget.scrollTop)
              }
              onInput={({ currentTarget }) =>
                updateState({ openFailure: { ...failure, text: currentTarget.value } })
              }
            />
          </div>
          <div class="row">
            <ActionButton variant="primary" action={() => openText(text, fileName)}>
              Open the corrected text
            </ActionButton>
          </div>
        </div>
      )}
    </Dialog>
  );
}

export function LicencesDialog() {
  return (
    <Dialog title="About and licences" onClose={() => navigate({ dialog: "" })}>
      <p>
        Bogey works out sensor throws for space role-playing games. All of it is in this one file,
        which you may copy to any computer. It makes no network request.
      </p>
      <p>
        It is an unofficial fan work. The games belong to their publishers, and you need their books
        to play. Whoever hosts this page must follow the publishers' fan policies.
      </p>
      <Section title="What this file holds">
        <div>
          {listLicences().map(({ name, version, text }) => (
            <details key={name} class="collapsible">
              <summary>
                <Icon name="right" /> {name} <small>{version}</small>
              </summary>
              <pre>{text}</pre>
            </details>
          ))}
        </div>
      </Section>
    </Dialog>
  );
}
