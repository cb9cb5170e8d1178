// Compares each roll that reaches the log with what the roll's form showed before the event.
window.monitor = { faults: [], calledCount: 0, rolledCount: 0 };

function readTotals(inputs) {
  return [...inputs].map(({ value }) => value.trim()).filter(Boolean);
}

function takeSnapshot({ target }) {
  const form = target.closest(".roll-form");
  const side = target.closest(".side-roll")?.classList[1];
  const inputs = [
    ...(form ?? document).querySelectorAll(form ? "input" : `[data-side="${side}"] input`),
  ];
  // An opposing input is followed by the button that rolls it.
  const isOpposing = (input) => input.parentElement.nextElementSibling.matches(".is-icon");
  return {
    form,
    state: window.bogey.getScene().tracker,
    isUndo: Boolean(target.closest(".toolbar-round > :not(.is-primary), dialog")),
    own: readTotals(inputs.filter((input) => !isOpposing(input))),
    opposing: readTotals(inputs.filter(isOpposing)),
  };
}

function checkEntry({ text, detail = "" }, { form, own, opposing }) {
  if (!/Called|Rolled/.test(detail)) return;
  const parseTotals = (text = "") => text.replaceAll("−", "-").split("; ").filter(Boolean);
  const called = parseTotals(detail.match(/Called ([^.]*)\./)?.[1]);
  // An opposing total is logged without dice only if it was typed.
  const oppositions = [...detail.matchAll(/opposes with ([^.]* = )?(−?\d+)\./g)];
  const areEqual = (a, b) => a.map(Number).join() === b.map(Number).join();
  const isFromForm = ([, , total]) => areEqual(parseTotals(total), opposing);
  const isOppositionRight =
    oppositions.filter(([, dice]) => !dice).every(isFromForm) &&
    (!opposing.length || oppositions.some(isFromForm));
  const isCleared = !form?.isConnected || !readTotals(form.querySelectorAll("input")).length;
  window.monitor[called.length ? "calledCount" : "rolledCount"]++;
  if (!areEqual(called, own) || !isOppositionRight || !isCleared)
    window.monitor.faults.push({ text, detail, own, opposing, isCleared });
}

for (const type of ["click", "keydown"]) {
  let before;
  addEventListener(
    type,
    (event) => {
      before = takeSnapshot(event);
    },
    true,
  );
  // The page has rendered by the time a real event has bubbled to the window.
  addEventListener(type, ({ ctrlKey }) => {
    if (before.isUndo || ctrlKey) return;
    const { log, round } = window.bogey.getScene().tracker;
    for (const entry of log.slice(before.state.log.length)) checkEntry(entry, before);
    const leftovers = readTotals(document.querySelectorAll(".roll-form input"));
    if (round !== before.state.round && leftovers.length) window.monitor.faults.push({ leftovers });
  });
}
