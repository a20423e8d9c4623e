// The report or the problem. Only a report, which the server has escaped, is ever set as HTML.
let shown = null; // The {module, options} that the outcome is about.

function markIfStale() {
  const { ir, bitcode } = currentModule();
  const isCurrent = () =>
    shown.module.ir === ir &&
    shown.module.bitcode === bitcode &&
    JSON.stringify(shown.options) === JSON.stringify(currentOptions());
  $("stale").hidden = !shown || isCurrent();
  $("go").disabled = shown?.module.ir !== ir;
}

function finish(status, request, target) {
  shown = request;
  markIfStale();
  $("status").textContent = status;
  $("report").ariaBusy = "false";
  if (document.activeElement.matches("input, select, textarea")) return; // The user may be typing.
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("input") ? "nearest" : "start" });
}

// `section` is the id of the one whose button asked for this report, if any did.
function showReport(html, request, seconds, section) {
  $("report").innerHTML = html;
  finish(`Compiled in ${seconds.toFixed(1)} s.`, request, $(section ?? "report"));
}

function showProblem({ type, title, detail, status, line, column }, request = null) {
  const lines = request?.module.ir?.split(/\r?\n/) ?? [];
  const isInModule = !type?.endsWith(":invalid-request"); // That one's line is of `assume`.
  const hasLine = isInModule && line >= 1 && line <= lines.length;
  $("report").replaceChildren();
  $("problem").hidden = false;
  $("problem-title").textContent = title;
  $("problem-detail").textContent = detail;
  $("excerpt").hidden = !hasLine;
  $("go").hidden = !hasLine || held !== null;
  if (hasLine) pointAt(lines, line, column ?? 1);
  finish("Not compiled.", request, $(status === 401 ? "token" : "problem"));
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

function copy(text, button) {
  // navigator.clipboard is missing on plain HTTP, except on loopback.
  const fill = (event) => {
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
  button.textContent = "Copied";
  button.onblur = () => (button.textContent = "Copy");
}

function save(text, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
