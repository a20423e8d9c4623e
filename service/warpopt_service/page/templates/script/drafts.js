// The user's own module and each example have a draft each, so that to choose one loses no other.
// The tab keeps them over a reload. The token is never among them.
const OWN = "";
const STORE = "warpopt.drafts.1";
const OF_A_DRAFT = ["arch", "pipeline", "steps", "skip", "stop-after", "ptx-version", "options", "assume"];
const OF_ALL = ["verify", "resources", "tune", ...FP];
const blankFields = readFields(OF_A_DRAFT);

let drafts = {};
let chosen = OWN;

function freshDraft(key) {
  const { dataset } = [...$("example").options].find(({ value }) => value === key);
  const { ir = "", ...fields } = JSON.parse(dataset.request ?? "{}");
  return { module: { ir }, name: key ? `${key}.ll` : PASTED, fields: { ...blankFields, ...fields } };
}

function keepDraft() {
  drafts[chosen] = { module: currentModule(), name, fields: readFields(OF_A_DRAFT) };
}

function showDraft(key) {
  const draft = drafts[key] ?? freshDraft(key);
  $("example").value = chosen = key;
  setModule(draft.module, draft.name);
  writeFields(draft.fields);
}

function chooseDraft(key) {
  keepDraft();
  showDraft(key);
}

// The user's module takes nothing over from an example, least of all its pipeline.
function setOwnModule(module, newName) {
  chooseDraft(OWN);
  setModule(module, newName);
}

const isEditedExample = () => chosen !== OWN && currentModule().ir !== freshDraft(chosen).module.ir;

// False if the browser has no room, or allows no storage.
function storeDrafts() {
  keepDraft();
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ drafts, chosen, fields: readFields(OF_ALL) }));
    return true;
  } catch {
    return false;
  }
}

function restoreDrafts() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORE));
    if (!stored) return;
    drafts = stored.drafts;
    writeFields(stored.fields);
    showDraft(stored.chosen);
  } catch {
    showDraft(OWN); // There is no storage, or the example is gone.
  }
}
