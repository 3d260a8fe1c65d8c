// Draws a ship's card, and lays a checkbox over each of its boxes.

const PIXELS_A_POINT = 4 / 3;
const PAGE_GAP = 8;
/** In pixels on the screen: how far from a box a tap may land, and the least box that a finger can pick. */
const REACH = 20;
const LEAST_TOUCHABLE = 10;

/** The open ship's boxes. Their places, like the card's size, are in pixels before any zoom. */
let boxes = [];
let cardSize = { width: 1, height: 1 };

// A library styles its own cards. In a shadow tree its rules cannot reach the rest of the page.
const cardStyle = new CSSStyleSheet();
cardStyle.replaceSync(DATA.css);
for (const rule of [
  "body > div, .at { position: absolute; width: max-content }",
  ...DATA.pictures.map(([number, url]) => `[data-picture="${number}"] { content: url(${url}) }`),
]) {
  cardStyle.insertRule(rule, cardStyle.cssRules.length);
}
// Fonts can be declared only outside it.
const fontRules = [...cardStyle.cssRules].filter((rule) => rule instanceof CSSFontFaceRule);
document.head.append(element("style", {}, ...fontRules.map((rule) => rule.cssText)));

function printedPage({ width, height, panels }, top) {
  const body = element("body");
  for (const [block, x, y, zoom] of panels) {
    const [markup, blockWidth] = DATA.blocks[block];
    const panel = body.appendChild(element("div", { style: `left:${x}pt;top:${y}pt;zoom:${zoom || 1}` }));
    if (blockWidth) panel.style.width = `${blockWidth}pt`;
    panel.innerHTML = markup;
  }
  const ink = element("div");
  ink.attachShadow({ mode: "open" }).append(body);
  ink.shadowRoot.adoptedStyleSheets = [cardStyle];
  return element("div", { class: "page", style: `top:${top}px;width:${width}pt;height:${height}pt` }, ink);
}

function drawCard(ship) {
  const tops = [0];
  ship.pages.forEach((page) => tops.push(tops.at(-1) + page.height * PIXELS_A_POINT + PAGE_GAP));
  const width = Math.max(...ship.pages.map((page) => page.width)) * PIXELS_A_POINT;
  cardSize = { width, height: tops.at(-1) - PAGE_GAP };
  boxes = ship.groups.flatMap((group) =>
    group.boxes.map(([id, mark, page, ...place], index) => {
      const [x, y, size] = place.map((length) => length * PIXELS_A_POINT);
      const label = `${group.name}, box ${index + 1} of ${group.boxes.length}${mark && ` (${mark})`}`;
      const style = `left:${x}px;top:${y + tops[page]}px;width:${size}px;height:${size}px`;
      const node = element("div", { role: "checkbox", "aria-label": label, "data-id": id, tabindex: -1, style });
      return { id, mark, label, group, node, size, x: x + size / 2, y: y + tops[page] + size / 2 };
    }),
  );
  const layer = element("div", { role: "group", "aria-label": `The boxes of ${ship.name}` });
  boxes.forEach((box) => layer.append(box.node));
  byId("card").replaceChildren(layer, ...ship.pages.map((page, n) => printedPage(page, tops[n])));
  view.box = null;
}

const groupOf = (box) => boxes.filter((each) => each.group === box.group);

function renderCard() {
  const marked = markedOn(view.ship);
  const offered = offeredBoxes();
  const { written, destroyed } = recordOf(view.ship);
  for (const box of boxes) {
    const isMarked = marked.has(box.id);
    if (box.isMarked !== isMarked) box.node.setAttribute("aria-checked", (box.isMarked = isMarked));
    if (box.group.writtenIn) box.node.textContent = written[box.id] ?? "";
    box.node.classList.toggle("fresh", isMarked && view.fresh.has(box.id));
    box.node.classList.toggle("offered", offered.has(box.id));
    // The whole card is one stop for the Tab key.
    const tabIndex = box === (view.box ?? boxes[0]) ? 0 : -1;
    if (box.node.tabIndex !== tabIndex) box.node.tabIndex = tabIndex;
  }
  byId("stamp").hidden = !destroyed;

  const group = view.box ? groupOf(view.box) : [];
  const left = group.filter((box) => !box.isMarked).length;
  byId("group-count").replaceChildren(
    ...(view.box ? [element("b", {}, view.box.group.name), ` ${left} of ${group.length} left`] : ["Tap a box to tick it"]),
  );
  byId("group-tick").disabled = !left;
  byId("group-untick").disabled = byId("group-clear").disabled = left === group.length;
}

function setMarked(chosen, isMarked) {
  view.fresh.clear();
  change(`${isMarked ? "ticking" : "restoring"} ${chosen[0].group.name}`, (record) => {
    const marked = new Set(record.marked);
    for (const { id } of chosen) {
      if (marked.has(id) !== isMarked) countByHand(id, isMarked);
      if (isMarked) marked.add(id);
      else marked.delete(id);
    }
    record.marked = [...marked];
  });
}

function press(box) {
  view.box = box;
  box.node.focus({ preventScroll: true });
  const offered = offeredBoxes();
  if (offered.has(box.id)) continueVolley({ choice: offered.get(box.id) });
  else setMarked([box], !box.isMarked);
}

/** The box that is nearest to a place on the screen, if any is within reach. */
function boxNear(clientX, clientY) {
  const { x, y } = onCard(clientX, clientY);
  const gap = (box) => Math.hypot(...[x - box.x, y - box.y].map((d) => Math.max(0, Math.abs(d) - box.size / 2)));
  const nearest = boxes.reduce((best, box) => (gap(box) < gap(best) ? box : best), boxes[0]);
  return nearest && gap(nearest) * zoom <= REACH ? nearest : null;
}

let lastPointer = "";
byId("stage").onpointerdown = (event) => (lastPointer = event.pointerType);
byId("stage").onclick = (event) => {
  const box = boxes.find((each) => each.node === event.target) ?? boxNear(event.clientX, event.clientY);
  if (!box) return;
  const isGuess = lastPointer === "touch" && event.detail && box.size * zoom < LEAST_TOUCHABLE;
  if (isGuess) zoomTo(26 / box.size, event.clientX, event.clientY);
  else press(box);
};
byId("group-tick").onclick = () => setMarked([groupOf(view.box).find((box) => !box.isMarked)], true);
byId("group-untick").onclick = () => setMarked([groupOf(view.box).findLast((box) => box.isMarked)], false);
byId("group-clear").onclick = () => setMarked(groupOf(view.box), false);
