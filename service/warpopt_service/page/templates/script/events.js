// What each event does.
function refresh() {
  showForm();
  $("revert").hidden = !isEditedExample();
  markIfStale();
}

async function openFile(file) {
  try {
    setOwnModule(await readModule(file), file.name);
    refresh();
  } catch (error) {
    showProblem({ title: "The file cannot be read", detail: error.message });
  }
}

function recompileWith(fields) {
  writeFields(fields);
  refresh();
  compile({ section: "passes" });
}

// By the `data-action` of a button in the report.
const listingOf = (button) => button.closest("section").querySelector("pre").textContent;
const ACTIONS = {
  copy: (button) => copy(listingOf(button), button),
  save: (button) => save(listingOf(button), button.value),
  advise: () => compile({ section: "advice", withAdvice: true }),
  skip: ({ value }) => recompileWith({ skip: [...new Set([...skipped(), value])].join(", ") }),
  restore: ({ value }) => recompileWith({ skip: skipped().filter((each) => each !== value).join(", ") }),
  stop: ({ value }) => recompileWith({ "stop-after": value }),
};

$("report").onclick = ({ target }) => ACTIONS[target.dataset.action]?.(target);
$("form").oninput = $("form").onchange = refresh;
$("form").onsubmit = (event) => {
  event.preventDefault();
  compile();
};
$("example").onchange = () => chooseDraft($("example").value);
$("revert").onclick = () => {
  const draft = freshDraft(chosen);
  setModule(draft.module, draft.name);
  refresh();
  $("ir").focus();
};
$("open").onclick = () => $("file").click();
$("file").onchange = async () => {
  if ($("file").files[0]) await openFile($("file").files[0]);
  $("file").value = ""; // So that the same file can be opened again.
};
$("ir").oninput = () => held && setModule({ ir: $("ir").value }, PASTED);
$("ir").onpaste = (event) => {
  const ir = event.clipboardData.getData("text");
  const replacesAll = $("ir").selectionEnd - $("ir").selectionStart === $("ir").value.length;
  if (!replacesAll || !ir) return;
  if (ir.length > LONGEST_EDITABLE) event.preventDefault();
  setOwnModule({ ir: event.defaultPrevented ? ir : "" }, PASTED);
  refresh();
};
document.onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  compile();
};
document.ondragover = (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
};
document.ondrop = (event) => {
  if (!event.dataTransfer.files[0]) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
};
document.onvisibilitychange = storeDrafts; // A phone may drop a hidden tab without unloading it.
window.onbeforeunload = (event) => {
  if (!storeDrafts()) event.preventDefault(); // The browser then asks before it leaves.
};

restoreDrafts();
refresh();
