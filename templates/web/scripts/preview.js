// Shows the server's state, and waits for the next.
import { showDiagnostics } from "./diagnostics.js";
import { forgetFailures, newFile, showFile } from "./downloads.js";
import { counted, element, find, findAll, load, reconcile } from "./page.js";
import { remember, search } from "./search.js";
import { closeViewer, enlarge, isEnlarged, updateViewer } from "./viewer.js";

function newFigure() {
  const button = element("button", { onclick: () => enlarge(figure) }, element("img", { loading: "lazy" }));
  const figure = element("figure", {}, button, element("figcaption", {}, element("b"), " ", element("span")));
  return figure;
}

function showPicture(figure, { src, caption, title, words, size: [width, height] }) {
  const image = find("img", figure);
  if (image.hasAttribute("src") && image.getAttribute("src") !== src) figure.classList.add("changed");
  Object.assign(image, { width, height, alt: title ? `${caption}: ${title}` : caption });
  load(image, src);
  find("b", figure).textContent = caption;
  find("span", figure).textContent = title;
  remember(figure, `${caption} ${title} ${words}`);
}

const newSection = () =>
  element("section", {}, element("h2"), element("ul", { className: "files" }), element("div", { className: "pictures" }));

function showSection(section, { key, kind, title, waiting, files, pictures }) {
  Object.assign(section, { id: `document-${key}`, className: `${kind}${waiting ? " waiting" : ""}` });
  find("h2", section).textContent = title;
  reconcile(find(".files", section), files, (file) => file.name, newFile, showFile);
  reconcile(find(".pictures", section), pictures, (picture) => picture.position, newFigure, showPicture);
}

function showLink(link, { key, title }) {
  Object.assign(link, { href: `#document-${encodeURIComponent(key)}`, textContent: title });
}

function showStatus(className, textContent) {
  Object.assign(find("#status"), { className, textContent });
}

// Scrolls to the edited card, but only for someone who is looking at its deck or has not scrolled at all.
function followEdit({ key, position }) {
  const section = findAll("section").find((each) => each.dataset.key === key);
  const { top, bottom } = section.getBoundingClientRect();
  if (!isEnlarged() && (!scrollY || (top < innerHeight / 2 && bottom > innerHeight / 2))) {
    find(`figure[data-key="${position}"]`, section)?.scrollIntoView({ block: "nearest" });
  }
}

function show(state, last) {
  if (state.edition !== last.edition) {
    for (const figure of findAll(".changed")) figure.classList.remove("changed");
    forgetFailures();
  }
  document.title = `${state.title} · preview`;
  find("h1").textContent = state.title;
  const [errors, warnings] = showDiagnostics(state);
  if (errors) showStatus("wrong", counted(errors, "mistake"));
  else if (state.busy) showStatus("busy", "Drawing…");
  else if (warnings) showStatus("doubtful", counted(warnings, "warning"));
  else showStatus("", "Up to date");
  reconcile(find("nav"), state.sections, ({ key }) => key, () => element("a"), showLink);
  reconcile(find("#sections"), state.sections, ({ key }) => key, newSection, showSection);
  search();
  updateViewer();
  if (state.edited && last.version && (!last.edited || state.edition !== last.edition)) followEdit(state.edited);
}

find("#search").oninput = () => {
  search();
  updateViewer();
  scrollTo(0, 0);
};
find("nav").onclick = ({ target }) => {
  if (!target.matches("a")) return;
  closeViewer();
  find("#search").value = "";
  search();
};
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.scrollPaddingTop = `${target.offsetHeight + 16}px`;
}).observe(find("header"));

for (let last = { version: "" }; ; ) {
  const state = await fetch(`state?after=${last.version}`).then((answer) => answer.json()).catch(() => null);
  if (!state) {
    showStatus("wrong", "Stopped");
    await new Promise((resume) => setTimeout(resume, 1000));
  } else if (state.version !== last.version) show(state, last);
  last = state ?? { version: "" };
}
