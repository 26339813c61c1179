// Hides the pictures that do not have the words asked for.
import { counted, find, findAll } from "./page.js";

const texts = new WeakMap();
const simplified = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

export const remember = (figure, text) => texts.set(figure, simplified(text));

// The words may stand anywhere on a picture, unless some picture has them side by side.
function matching(figures, phrase) {
  const having = (parts) => figures.filter((figure) => parts.every((part) => texts.get(figure).includes(part)));
  const exact = having([phrase]);
  return exact.length ? exact : having(phrase.split(" "));
}

export function search() {
  const [figures, phrase] = [findAll("figure"), simplified(find("#search").value)];
  const found = new Set(matching(figures, phrase));
  for (const figure of figures) figure.hidden = !found.has(figure);
  for (const section of findAll("section")) section.hidden = Boolean(phrase) && !find("figure:not([hidden])", section);
  find("#found").textContent = phrase && `Found on ${counted(found.size, "picture")}.`;
}
