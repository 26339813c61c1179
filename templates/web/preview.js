// Shows the server's state, and waits for the next. A user's text only ever goes in as text.
const find = (selector, parent = document) => parent.querySelector(selector);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// Keeps the children that are still wanted, so that nothing flickers or loses its place.
function reconcile(parent, items, keyOf, create, update) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const key = String(keyOf(item));
    const child = old.get(key) ?? create(item);
    child.dataset.key = key;
    update(child, item);
    return child;
  });
  if (wanted.length !== old.size || wanted.some((child, n) => child !== parent.children[n])) {
    parent.replaceChildren(...wanted);
  }
}

function diagnostic({ severity, place, message, line, detail, hint }) {
  return element("div", { className: `diagnostic ${severity}` },
    element("p", {}, place && element("b", {}, place), `${severity}: ${message}`),
    line && element("code", {}, line),
    ...[detail, hint && `hint: ${hint}`].map((text) => text && element("p", { className: "quiet" }, text)));
}

function showDiagnostics({ diagnostics, unlisted }) {
  const errors = diagnostics.filter((item) => item.severity === "error");
  const others = diagnostics.filter((item) => item.severity !== "error");
  const more = unlisted ? [element("p", { className: "diagnostic quiet" }, `and ${unlisted} more`)] : [];
  find("#errors").replaceChildren(...errors.map(diagnostic), ...(others.length ? [] : more));
  find("#warnings").hidden = !others.length;
  find("#warnings summary").textContent = counted(others.length + unlisted, "remark");
  find("#warnings div").replaceChildren(...others.map(diagnostic), ...more);
  return errors.length;
}

function newFigure() {
  const image = element("img", { loading: "lazy" });
  const enlarge = () => {
    Object.assign(find("dialog img"), { src: image.src, alt: image.alt });
    find("dialog").showModal();
  };
  return element("figure", {}, element("button", { onclick: enlarge }, image), element("figcaption"));
}

function showPicture(figure, { src, caption, size: [width, height] }) {
  const image = find("img", figure);
  const earlier = image.getAttribute("src");
  if (earlier !== src) {
    figure.classList.toggle("changed", earlier !== null);
    Object.assign(image, { src, width, height });
  }
  image.alt = find("figcaption", figure).textContent = caption;
}

function showSection(section, { key, kind, title, waiting, pictures }) {
  Object.assign(section, { id: key, className: `${kind}${waiting ? " waiting" : ""}` });
  find("h2", section).textContent = title;
  reconcile(find(".pictures", section), pictures, (picture) => picture.position, newFigure, showPicture);
}

function showStatus(className, textContent) {
  Object.assign(find("#status"), { className, textContent });
}

function show(state, last) {
  if (state.edition !== last.edition) {
    for (const figure of document.querySelectorAll(".changed")) figure.classList.remove("changed");
  }
  document.title = `${state.title} · preview`;
  find("h1").textContent = state.title;
  const errors = showDiagnostics(state);
  if (errors) showStatus("wrong", counted(errors, "mistake"));
  else showStatus(...(state.busy ? ["busy", "Drawing…"] : ["", "Up to date"]));
  reconcile(find("nav"), state.sections, ({ key }) => key, () => element("a"), (link, { key, title }) =>
    Object.assign(link, { href: `#${encodeURIComponent(key)}`, textContent: title }));
  const newSection = () => element("section", {}, element("h2"), element("div", { className: "pictures" }));
  reconcile(find("#sections"), state.sections, ({ key }) => key, newSection, showSection);
  const { edited } = state;
  if (edited && last.version && (!last.edited || state.edition !== last.edition)) {
    const section = [...find("#sections").children].find((each) => each.dataset.key === edited.key);
    find(`[data-key="${edited.position}"]`, section).scrollIntoView({ block: "nearest" });
  }
}

find("dialog").onclick = () => find("dialog").close();

for (let last = { version: "" }; ; ) {
  const state = await fetch(`state?after=${last.version}`).then((answer) => answer.json()).catch(() => null);
  if (!state) {
    showStatus("wrong", "Stopped");
    await new Promise((resume) => setTimeout(resume, 1000));
  } else if (state.version !== last.version) show(state, last);
  last = state ?? { version: "" };
}
