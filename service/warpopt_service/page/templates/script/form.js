// The form, and the request that it stands for. The files of this folder are joined into one module.
const $ = (id) => document.getElementById(id);
const PASTED = "kernel.ll";
const LONGEST_EDITABLE = 300_000; // A text area with more makes the whole page slow.
const FP = ["contract", "flush-denormals", "approximate"];
const prompt = $("ir").placeholder;

let name = PASTED;
let held = null; // A module that is not in the text area: {ir} or {bitcode}.

const currentModule = () => held ?? { ir: $("ir").value };
const property = (id) => ($(id).type === "checkbox" ? "checked" : "value");
const readFields = (ids) => Object.fromEntries(ids.map((id) => [id, $(id)[property(id)]]));
const skipped = () => $("skip").value.split(/[\s,]+/).filter(Boolean);

function writeFields(values) {
  for (const [id, value] of Object.entries(values)) $(id)[property(id)] = value;
}

function setModule(module, newName) {
  name = newName;
  held = module.ir?.length <= LONGEST_EDITABLE ? null : module;
  $("ir").value = held ? "" : module.ir;
  const why = module.bitcode ? "It is not text" : "It is too large to edit here";
  $("ir").placeholder = held ? `${name} is loaded. ${why}.\nType or paste to replace it.` : prompt;
  $("name").textContent = name;
}

async function readModule(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { ir: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }; // This drops a BOM.
  } catch {
    // Neither of bitcode's magic numbers is UTF-8.
    return { bitcode: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

// All of the request but its module.
function currentOptions() {
  const stated = FP.filter((id) => $(id).value).map((id) => [id.replace("-", "_"), $(id).value === "true"]);
  return {
    name,
    arch: $("arch").value || null,
    ptx_version: $("ptx-version").value.trim() || null,
    pipeline: $("pipeline").value || $("steps").value,
    skip: skipped(),
    stop_after: $("stop-after").value.trim() || null,
    option_words: $("options").value.split(/,|(?<=\d)\s+(?=[a-z])/i).filter((word) => word.trim()),
    fp: stated.length ? Object.fromEntries(stated) : null,
    assume_text: $("assume").value.trim(),
    verify: $("verify").checked,
    tune: $("tune").checked,
    emit: $("resources").checked ? ["resources"] : [],
  };
}

function showForm() {
  $("steps").hidden = $("pipeline").value !== "";
  const count = [...$("more").querySelectorAll("input, select, textarea")].filter(({ value }) => value.trim()).length;
  $("more-count").textContent = count ? `${count} set` : "";
}
