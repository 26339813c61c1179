// One picture, enlarged. It lies under the status and the errors, and follows each save.
import { find, findAll, load } from "./page.js";

const [dialog, image] = [find("dialog"), find("dialog img")];
let shown = { section: "", position: 0 };

const placeOf = (figure) => ({ section: figure.closest("section").dataset.key, position: Number(figure.dataset.key) });

// A save may take a picture away. The one before it in its document then takes its place.
function current() {
  const own = findAll("figure").filter((figure) => placeOf(figure).section === shown.section);
  return own.findLast((figure) => placeOf(figure).position <= shown.position) ?? own[0];
}

function neighbour(step) {
  const figure = current();
  const figures = findAll("figure").filter((each) => !each.hidden || each === figure);
  return figures[figures.indexOf(figure) + step];
}

export const isEnlarged = () => dialog.open;

export function enlarge(figure) {
  if (!figure) return;
  shown = placeOf(figure);
  if (!dialog.open) dialog.show();
  find("main").inert = true;
  updateViewer();
  find("dialog .view").scrollTo(0, 0);
}

export function updateViewer() {
  const figure = dialog.open && current();
  if (!figure) return closeViewer();
  const small = find("img", figure);
  load(image, small.getAttribute("src"));
  image.alt = small.alt;
  image.style.setProperty("--width", small.getAttribute("width"));
  find("#shown").textContent = `${find("h2", figure.closest("section")).textContent} · ${small.alt}`;
  find("#previous").ariaDisabled = !neighbour(-1);
  find("#next").ariaDisabled = !neighbour(1);
}

export function closeViewer() {
  if (!dialog.open) return;
  dialog.close();
  find("main").inert = false;
  current()?.querySelector("button").focus();
}

const [previous, next] = [-1, 1].map((step) => () => enlarge(neighbour(step)));
find("#previous").onclick = previous;
find("#next").onclick = next;
find("#close").onclick = closeViewer;
document.addEventListener("keydown", (event) => {
  const action = { ArrowLeft: previous, ArrowRight: next, Escape: closeViewer }[event.key];
  if (!dialog.open || !action || event.altKey || event.target.matches("input")) return;
  event.preventDefault();
  action();
});
