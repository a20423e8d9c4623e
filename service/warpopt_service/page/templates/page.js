// Sends the form to /report. Only that reply, which the server has escaped, is ever set as HTML.
const $ = (id) => document.getElementById(id);
const PASTED = "kernel.ll";
const LONGEST_EDITABLE = 300_000; // A text area with more makes the whole page slow.
const prompt = $("ir").placeholder;

let name = PASTED;
let held = null; // A module that is not in the text area: {ir} or {bitcode}.
let running = null;

function setModule(module, newName) {
  name = newName;
  held = module.ir?.length <= LONGEST_EDITABLE ? null : module;
  $("ir").value = held ? "" : module.ir;
  const why = module.bitcode ? "It is not text" : "It is too large to edit here";
  $("ir").placeholder = held ? `${name} is loaded. ${why}.\nType or paste to replace it.` : prompt;
  $("name").textContent = name;
}

function setOwnModule(module, newName) {
  if ($("example").value) $("example").value = $("arch").value = "";
  setModule(module, newName);
}

async function openFile(file) {
  try {
    setOwnModule(await readModule(file), file.name);
  } catch (error) {
    showProblem({ title: "The file cannot be read", detail: error.message });
  }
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

async function compile() {
  running?.abort();
  const { signal } = (running = new AbortController());
  const module = held ?? { ir: $("ir").value };
  const token = $("token").value.trim();
  const body = {
    ...module,
    name,
    arch: $("arch").value || null,
    ptx_version: $("ptx-version").value.trim() || null,
    pipeline: $("pipeline").value || $("steps").value,
    verify: $("verify").checked,
    tune: $("tune").checked,
    emit: $("resources").checked ? ["resources"] : [],
  };
  if (!/^[!-~]*$/.test(token)) {
    return showProblem({ title: "The token is not valid", detail: "It must be ASCII, with no spaces." });
  }
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  $("problem").hidden = true;
  $("report").ariaBusy = "true";
  $("status").textContent = "Compiling…";
  const start = performance.now();
  try {
    const reply = await fetch("report", { method: "POST", headers, body: JSON.stringify(body), signal });
    if (!reply.ok) return showProblem(await readProblem(reply), module.ir);
    $("report").innerHTML = await reply.text();
    finish(`Compiled in ${((performance.now() - start) / 1000).toFixed(1)} s.`, $("report"));
  } catch (error) {
    if (!signal.aborted) showProblem({ title: "The service cannot be reached", detail: error.message });
  }
}

function finish(status, outcome) {
  $("status").textContent = status;
  $("report").ariaBusy = "false";
  outcome.focus({ preventScroll: true });
  outcome.scrollIntoView();
}

async function readProblem(reply) {
  const isOurs = reply.headers.get("Content-Type")?.startsWith("application/problem+json");
  const problem = isOurs ? await reply.json() : { title: reply.statusText || "The request failed" };
  const wait = reply.headers.get("Retry-After");
  const advice = reply.status === 401 ? "Enter a valid token in the form." : /^\d+$/.test(wait) && `Try again in ${wait} s.`;
  return {
    ...problem,
    status: reply.status,
    title: `${problem.title} (${reply.status})`,
    detail: [problem.detail, advice].filter(Boolean).join(" "),
  };
}

function showProblem({ title, detail, status, line, column }, text) {
  const lines = text?.split(/\r?\n/) ?? [];
  const hasLine = line >= 1 && line <= lines.length;
  $("report").replaceChildren();
  $("problem").hidden = false;
  $("problem-title").textContent = title;
  $("problem-detail").textContent = detail;
  $("excerpt").hidden = !hasLine;
  $("go").hidden = !hasLine || held !== null;
  if (hasLine) pointAt(lines, line, column ?? 1);
  finish("Not compiled.", $("problem"));
  if (status === 401) $("token").focus();
}

function pointAt(lines, line, column) {
  const text = lines[line - 1];
  // LLVM counts columns in bytes.
  const before = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, column - 1));
  const mark = document.createElement("mark");
  mark.textContent = text.slice(before.length).match(/^\S{0,80}/)[0] || " ";
  const after = text.slice(before.length + mark.textContent.length);
  $("excerpt").replaceChildren(`${line} | ${before.slice(-200)}`, mark, after.slice(0, 200));
  $("go").textContent = `Go to line ${line}`;
  $("go").onclick = () => {
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    $("ir").focus();
    $("ir").setSelectionRange(start, start + text.length);
    $("ir").scrollTo(0, (line - 4) * parseFloat(getComputedStyle($("ir")).lineHeight));
  };
}

function showSteps() {
  $("steps").hidden = $("pipeline").value !== "";
}

$("form").onsubmit = (event) => {
  event.preventDefault();
  compile();
};
$("example").onchange = () => {
  const { value, dataset } = $("example").selectedOptions[0];
  const { ir = "", arch = "", pipeline = $("pipeline").value } = JSON.parse(dataset.request ?? "{}");
  setModule({ ir }, value ? `${value}.ll` : PASTED);
  $("arch").value = arch;
  $("pipeline").value = pipeline;
  showSteps();
};
$("pipeline").onchange = showSteps;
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
};
$("report").onclick = ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  // navigator.clipboard is missing on plain HTTP, except on loopback.
  const text = target.closest("section").querySelector("pre").textContent;
  const fill = (event) => {
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
  target.textContent = "Copied";
  target.onblur = () => (target.textContent = "Copy");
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
