// A button for each of a document's PDFs, beside the command that makes it.
import { element, find } from "./page.js";

async function download(row, { name, src }) {
  const [button, outcome] = [find("button", row), find("output", row)];
  button.disabled = true;
  Object.assign(outcome, { className: "quiet", textContent: "Making and checking the PDF…" });
  try {
    const answer = await fetch(src);
    if (!answer.ok) throw new Error(answer.status === 409 ? await answer.text() : "This document has changed. Try again.");
    const href = URL.createObjectURL(await answer.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    outcome.textContent = "";
  } catch (error) {
    const textContent = error instanceof TypeError ? "The preview has stopped." : error.message;
    Object.assign(outcome, { className: "diagnostic error", textContent });
  }
  button.disabled = false;
}

export const newFile = () => element("li", {}, element("button"), element("code"), element("output"));

export function showFile(row, file) {
  const textContent = `Download PDF ${file.purpose}`.trim();
  Object.assign(find("button", row), { textContent, title: file.name, onclick: () => download(row, file) });
  if (find("code", row).textContent !== file.command) find("code", row).textContent = file.command;
}

export function forgetFailures() {
  for (const outcome of document.querySelectorAll("output.error")) Object.assign(outcome, { className: "", textContent: "" });
}
