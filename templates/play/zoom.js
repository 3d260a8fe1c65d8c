// Zooms the card by buttons, a pinch or the wheel. The browser itself scrolls it.

const stage = byId("stage");
const MOST_ZOOM = 5;
const ZOOM_STEP = 1.4;
/** A card opens on its ship if that makes the boxes this much larger, or if they are too small to touch. */
const WORTH_ZOOMING = 1.3;

let zoom = 1;
/** What to keep in view when the room changes: "card", "ship", "" to choose, or null after a zoom by hand. */
let framing = "";

const zoomToFit = ({ width, height }) => Math.min(stage.offsetWidth / width, stage.offsetHeight / height);
const firstPage = () => {
  const { width, height } = view.ship.pages[0];
  return { x: 0, y: 0, width: width * PIXELS_A_POINT, height: height * PIXELS_A_POINT };
};

function onCard(clientX, clientY) {
  const { left, top } = byId("extent").getBoundingClientRect();
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}

function middleOfStage() {
  const { left, top } = stage.getBoundingClientRect();
  return [left + stage.clientWidth / 2, top + stage.clientHeight / 2];
}

/** Puts that place of the card at that place of the screen. */
function place(newZoom, { x, y }, clientX, clientY) {
  zoom = Math.min(MOST_ZOOM, Math.max(newZoom, zoomToFit(cardSize)));
  byId("card").style.transform = `scale(${zoom})`;
  byId("extent").style.width = `${Math.floor(cardSize.width * zoom)}px`;
  byId("extent").style.height = `${Math.floor(cardSize.height * zoom)}px`;
  const now = onCard(clientX, clientY);
  stage.scrollBy((x - now.x) * zoom, (y - now.y) * zoom);
}

function zoomTo(newZoom, ...at) {
  if (!at.length) at = middleOfStage();
  framing = null;
  place(newZoom, onCard(...at), ...at);
}

/** The room that the shields and the boxes that can be hit take up, but for tracks that stand off to one side. */
function shipArea() {
  const boxesOf = (targets) => {
    const ids = new Set(targets.flatMap((target) => target.boxes));
    return boxes.filter((box) => ids.has(box.id) && box.y < firstPage().height);
  };
  const shields = boxesOf(view.ship.hits.shields);
  const isNear = (box) => !shields.length || [-1, 1].every((side) => shields.some((s) => side * (box.x - s.x) < 4 * s.size));
  const shown = [...shields, ...boxesOf(view.ship.hits.targets).filter(isNear)];
  if (!shown.length) return firstPage();
  const margin = 1.6 * shown[0].size;
  const [xs, ys] = [shown.map((box) => box.x), shown.map((box) => box.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

function frame() {
  if (framing === null) return zoomTo(zoom);
  const whole = zoomToFit(firstPage());
  const isRoomy = boxes.every((box) => box.size * whole >= LEAST_TOUCHABLE) && zoomToFit(shipArea()) < WORTH_ZOOMING * whole;
  const showsCard = framing ? framing === "card" : isRoomy;
  const area = showsCard ? firstPage() : shipArea();
  place(zoomToFit(area), { x: area.x + area.width / 2, y: area.y + area.height / 2 }, ...middleOfStage());
  byId("zoom-fit").textContent = showsCard ? "Ship" : "Card";
  byId("zoom-fit").setAttribute("aria-label", showsCard ? "Zoom to the ship" : "Zoom to the whole card");
}

byId("zoom-in").onclick = () => zoomTo(zoom * ZOOM_STEP);
byId("zoom-out").onclick = () => zoomTo(zoom / ZOOM_STEP);
byId("zoom-fit").onclick = (event) => {
  framing = event.target.textContent.toLowerCase();
  frame();
};
new ResizeObserver(frame).observe(stage, { box: "border-box" });

// A trackpad's pinch arrives as the wheel with Ctrl.
stage.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomTo(zoom * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event.clientX, event.clientY);
}, { passive: false });

let pinch = null;
function followPinch(event) {
  if (event.touches.length !== 2) return (pinch = null);
  if (event.cancelable) event.preventDefault();
  const [a, b] = event.touches;
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  const middle = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  pinch ??= { zoomPerPixel: zoom / spread, held: onCard(...middle) };
  framing = null;
  place(pinch.zoomPerPixel * spread, pinch.held, ...middle);
}
for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  stage.addEventListener(type, followPinch, { passive: false });
}
