// Sends the form to /report. A new compile ends the one before it.
let running = null;

async function compile({ section, withAdvice } = {}) {
  running?.abort();
  const { signal } = (running = new AbortController());
  const request = { module: currentModule(), options: currentOptions() };
  const token = $("token").value.trim();
  if (!/^[!-~]*$/.test(token)) {
    return showProblem({ title: "The token is not valid", detail: "It must be ASCII, with no spaces." }, request);
  }
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const emit = withAdvice ? [...request.options.emit, "advice"] : request.options.emit;
  const body = JSON.stringify({ ...request.module, ...request.options, emit });
  $("problem").hidden = true;
  $("report").ariaBusy = "true";
  $("status").textContent = "Compiling…";
  const start = performance.now();
  try {
    const reply = await fetch("report", { method: "POST", headers, body, signal });
    if (!reply.ok) return showProblem(await readProblem(reply), request);
    showReport(await reply.text(), request, (performance.now() - start) / 1000, section);
  } catch (error) {
    if (!signal.aborted) showProblem({ title: "The service cannot be reached", detail: error.message }, request);
  }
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
