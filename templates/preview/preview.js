// A library's text only ever reaches the page through textContent, so it cannot become markup.

const RETRY_MILLISECONDS = 1000;
const PIXELS_PER_POINT = 4 / 3;
const LARGEST_FIT = 1.5;
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 2.5, 3, 4];
const WIDEST_PICTURE = 4000;
const NARROW_WINDOW = 1100;

const element = (id) => document.getElementById(id);
const copyOf = (template) => element(template).content.firstElementChild.cloneNode(true);
const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));

let library = { sheets: [], problems: [], sound: true };
let sheetProblems = [];
let isStopped = false;
const tiles = new Map();
const pages = element("pages");

// The user's choices are kept in the page's address, so that a reload or a bookmark has them.
// An empty paper or theme follows cardgen.yaml, an empty zoom fits, and an empty list goes by the window.
const chosen = { paper: "", theme: "", filter: "", kind: "", zoom: "", list: "" };

function recallChoices() {
  const valuesOf = (controls) => [...controls].map((control) => control.value);
  const allowed = {
    paper: valuesOf(element("look").elements.paper),
    theme: valuesOf(element("look").elements.theme),
    kind: valuesOf(element("kind").options),
    list: ["shown", "hidden"],
  };
  for (const [name, value] of new URLSearchParams(location.search)) {
    const isZoom = name === "zoom" && value >= ZOOMS[0] && value <= ZOOMS.at(-1);
    if (name === "filter" || isZoom || allowed[name]?.includes?.(value)) chosen[name] = value;
  }
  element("filter").value = chosen.filter;
  element("kind").value = chosen.kind;
}

function choose(choices, hash = location.hash) {
  Object.assign(chosen, choices);
  const query = String(new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)));
  history.replaceState(null, "", `/${query && "?"}${query}${hash}`);
}

const encoded = (sheetId) => sheetId.split("/").map(encodeURIComponent).join("/");
const openSheetId = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).keys().next().value;

function address(folder, sheetId, type, more = {}) {
  const { paper, theme } = chosen;
  return `/${folder}/${encoded(sheetId)}.${type}?${new URLSearchParams({ paper, theme, ...more })}`;
}

async function printed(sheetId) {
  const response = await fetch(address("sheets", sheetId, "json"));
  return response.ok ? response.json() : { pages: [], problems: [] };
}

// The gallery

function showGallery() {
  const wanted = new Set(library.sheets.map((sheet) => sheet.sheetId));
  for (const [sheetId, tile] of tiles) {
    if (wanted.has(sheetId)) continue;
    tile.remove();
    tiles.delete(sheetId);
    inSight.delete(tile);
    sight.unobserve(tile);
  }
  let next = element("tiles").firstChild;
  for (const sheet of library.sheets) {
    const tile = tiles.get(sheet.sheetId) ?? newTile(sheet.sheetId);
    if (tile.sheet?.key !== sheet.key) {
      tile.querySelector("strong").textContent = sheet.title;
      tile.querySelector("small").textContent = sheet.detail;
    }
    tile.sheet = sheet;
    if (tile.failed) tile.loaded = ""; // The fault may have been the server's, or have been mended.
    if (tile === next) next = tile.nextSibling;
    else element("tiles").insertBefore(tile, next);
  }
  element("empty").hidden = tiles.size > 0;
  for (const option of element("kind").options) {
    option.hidden = option.value && !library.sheets.some((sheet) => sheet.kind === option.value);
  }
  filterGallery();
}

function newTile(sheetId) {
  const tile = copyOf("tile");
  tile.href = `#${encoded(sheetId)}`;
  tile.title = sheetId;
  tiles.set(sheetId, tile);
  sight.observe(tile);
  return tile;
}

// A word that is a ship's type, a weapon's label or an empire must match whole. Others may match in part.
function filterGallery() {
  const wordsOf = (...texts) => texts.join(" ").toLowerCase().split(/\s+/);
  const names = new Set(library.sheets.flatMap((sheet) => sheet.names.map((name) => name.toLowerCase())));
  const typed = wordsOf(chosen.filter);
  let shown = 0;
  for (const tile of tiles.values()) {
    const { sheet } = tile;
    const words = wordsOf(sheet.title, sheet.detail, sheet.sheetId, ...sheet.names);
    const has = (word) => (names.has(word) ? words.includes(word) : words.some((each) => each.includes(word)));
    tile.hidden = (chosen.kind && sheet.kind !== chosen.kind) || !typed.every(has);
    shown += !tile.hidden;
  }
  element("count").textContent = `${shown} of ${tiles.size}`;
  element("no-match").hidden = shown > 0 || !tiles.size;
}

function setFilter(filter, kind) {
  if (element("filter").value !== filter) element("filter").value = filter;
  element("kind").value = kind;
  choose({ filter, kind });
  filterGallery();
}

function showList() {
  const isShown = chosen.list ? chosen.list === "shown" : innerWidth > NARROW_WINDOW;
  document.querySelector("main").classList.toggle("no-list", !isShown);
  element("toggle-list").ariaExpanded = isShown;
}

// Thumbnails load one at a time, for tiles in sight, and never while the open sheet is waiting.

const inSight = new Set();
const sight = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) inSight[isIntersecting ? "add" : "delete"](target);
  loadThumbnails();
});
const thumbnailOf = ({ sheet }) =>
  address("thumbnails", sheet.sheetId, "png", { key: `${sheet.key}-${library.paper}` });
let isLoadingThumbnails = false;
let sheetsLoading = 0;

async function loadThumbnails() {
  if (isLoadingThumbnails) return;
  isLoadingThumbnails = true;
  const isWaiting = (tile) => tile.loaded !== thumbnailOf(tile);
  for (let tile; !sheetsLoading && !isStopped && (tile = [...inSight].find(isWaiting)); ) {
    const picture = tile.querySelector("img");
    picture.src = tile.loaded = thumbnailOf(tile);
    const isDrawn = await picture.decode().then(() => true, () => false);
    const sheet = await printed(tile.sheet.sheetId).catch(() => null);
    tile.failed = !isDrawn || !sheet;
    if (!isDrawn) picture.removeAttribute("src");
    if (!sheet) continue;
    tile.classList.toggle("failing", sheet.problems.length > 0);
    tile.querySelector(".page-count").hidden = sheet.pages.length < 2;
    tile.querySelector(".page-count").textContent = `${sheet.pages.length} pages`;
  }
  isLoadingThumbnails = false;
}

// The open sheet

let latestRequest = 0;
let viewed = {}; // Its listing, which outlasts its place in the library.

// The focus goes to a sheet as it opens, and back to its tile as it closes.
function openOrClose() {
  const sheetId = openSheetId();
  const closed = tiles.get(viewed.sheetId);
  viewed = tiles.get(sheetId)?.sheet ?? { sheetId };
  sheetProblems = [];
  pages.replaceChildren();
  element("viewer").hidden = !sheetId;
  showStatus();
  tiles.get(sheetId)?.scrollIntoView({ block: "nearest" });
  if (sheetId) pages.focus();
  else if (closed) (closed.hidden ? element("filter") : closed).focus();
}

// If a save took the open sheet away and brought one like it, then its id has changed.
function followNewId() {
  if (!viewed.sheetId || library.sheets.some(({ sheetId }) => sheetId === viewed.sheetId)) return false;
  const added = library.sheets.filter(({ sheetId, kind }) => kind === viewed.kind && !tiles.has(sheetId));
  const likeness = ({ file, title }) => (file === viewed.file) + (title === viewed.title);
  const [likeliest] = added.filter(likeness).sort((one, other) => likeness(other) - likeness(one));
  if (likeliest) choose({}, `#${encoded(likeliest.sheetId)}`);
  return Boolean(likeliest);
}

async function showSheet() {
  const sheetId = openSheetId();
  const request = ++latestRequest;
  if (!sheetId) return;
  const sheet = await printed(sheetId);
  if (request !== latestRequest) return;
  const pictures = sheet.pages.map((size, index) => pictureOf(sheetId, sheet.key, index + 1, size));
  // The pages in sight are swapped only once they are ready. The others load as they come near.
  const inView = pictures.filter((_, index) => !index || isInView(pages.children[index]));
  for (const picture of inView) picture.loading = "eager";
  await Promise.all(inView.map((picture) => picture.decode()));
  if (request !== latestRequest) return;
  if (pictures.length) pages.replaceChildren(...pictures);
  sheetProblems = sheet.problems;
}

function pictureOf(sheetId, key, page, [points, height]) {
  const fitting = Math.min(pages.clientWidth, points * PIXELS_PER_POINT * LARGEST_FIT);
  const shown = chosen.zoom ? points * PIXELS_PER_POINT * chosen.zoom : fitting;
  const width = Math.min(Math.round(Math.max(shown, points) * Math.max(devicePixelRatio, 1)), WIDEST_PICTURE);
  const source = address("sheets", sheetId, "png", { key, page, width });
  const present = pages.children[page - 1];
  if (present?.getAttribute("src") === source && present.naturalWidth) return present;
  const picture = Object.assign(new Image(), { alt: `Page ${page}`, loading: "lazy", src: source });
  picture.style.setProperty("--points", points);
  picture.style.aspectRatio = points / height;
  return picture;
}

function isInView(picture) {
  const [box, frame] = [picture?.getBoundingClientRect(), pages.getBoundingClientRect()];
  return box && box.bottom > frame.top && box.top < frame.bottom;
}

// The last page that starts above the middle, or the very last once there is no more to scroll.
function pageInView() {
  const middle = pages.getBoundingClientRect().top + pages.clientHeight / 2;
  const isAtEnd = pages.scrollTop + pages.clientHeight >= pages.scrollHeight - 1;
  if (!pages.scrollTop) return 1;
  return [...pages.children].filter((picture) => isAtEnd || picture.getBoundingClientRect().top < middle).length;
}

function showPageNumber() {
  element("next-page").hidden = pages.children.length < 2;
  element("next-page").textContent = `Page ${pageInView()} of ${pages.children.length}`;
}

// Zoom

function zoomInView() {
  const picture = pages.children[pageInView() - 1];
  return picture ? picture.width / picture.style.getPropertyValue("--points") / PIXELS_PER_POINT : 1;
}

// What was in the middle of the window stays there.
function setZoom(zoom) {
  const across = (pages.scrollLeft + pages.clientWidth / 2) / pages.scrollWidth;
  const down = pages.scrollTop && (pages.scrollTop + pages.clientHeight / 2) / pages.scrollHeight;
  choose({ zoom });
  pages.classList.toggle("zoomed", Boolean(zoom));
  pages.style.setProperty("--zoom", zoom);
  element("fit").textContent = zoom ? `${Math.round(zoom * 100)}%` : "Fit";
  pages.scrollTo(across * pages.scrollWidth - pages.clientWidth / 2, down * pages.scrollHeight - pages.clientHeight / 2);
  sharpenSoon();
}

const zoomIn = () => setZoom(ZOOMS.find((zoom) => zoom > zoomInView() * 1.05) ?? ZOOMS.at(-1));
const zoomOut = () => setZoom(ZOOMS.findLast((zoom) => zoom < zoomInView() / 1.05) ?? ZOOMS[0]);
const zoomToFit = () => setZoom("");

// The browser's own zoom narrows the page, so a sheet that went on fitting it would never grow.
// It keeps its size in the page instead, and fits again when the browser is back where it was.
let seen = {};
let fittedAtRatio;

function followBrowserZoom() {
  const isSameWindow = Math.abs((innerWidth * devicePixelRatio) / seen.windowPixels - 1) < 0.02;
  if (devicePixelRatio !== seen.ratio && isSameWindow && pages.firstChild) {
    if (devicePixelRatio === fittedAtRatio) zoomToFit();
    else if (!chosen.zoom) {
      fittedAtRatio = seen.ratio;
      setZoom(seen.zoom.toFixed(2));
    }
  }
  noteSize();
}

function noteSize() {
  seen = { ratio: devicePixelRatio, windowPixels: innerWidth * devicePixelRatio, zoom: zoomInView() };
}

let sharpening;

function sharpenSoon() {
  clearTimeout(sharpening);
  sharpening = setTimeout(() => refresh(false), 200);
}

// Problems

// The pane stays closed until there is an error that it has not shown.
let dismissed = null;
const allProblems = () => [...sheetProblems, ...library.problems];

function showStatus() {
  const sheetId = openSheetId();
  const isFailing = !library.sound || sheetProblems.length > 0;
  const open = tiles.get(sheetId)?.sheet;
  const advice = library.incomplete ? "Faulty parts are left out. Mend them" : "Mend the problems";
  const summary = isFailing ? `${advice}, and save again.` : (library.summary ?? "Loading…");
  const missing = library.sound ? `There is no sheet ${sheetId}` : `Mend the problems to see ${sheetId}`;
  viewed = open ?? viewed;
  document.title = [open?.title, library.title || "cardgen"].filter(Boolean).join(" · ");
  element("title").textContent = library.title || "cardgen";
  element("name").textContent = open?.title ?? (library.title === undefined ? "" : missing);
  element("status").textContent = isStopped ? "The preview has stopped. Run cardgen serve again." : summary;
  element("status").classList.toggle("failing", isFailing || isStopped);
  element("stale").hidden = !((isFailing || !open) && pages.firstChild);
  element("stale").textContent = library.incomplete ? "Without the faulty parts" : "Last good version";
  // What is left out might be an erratum, and then the sheet's numbers would be wrong.
  element("download").hidden = !open || !pages.firstChild || library.incomplete;
  if (open) element("download").href = address("sheets", sheetId, "pdf");
  element("download").download = `${sheetId?.split("/").pop()}.pdf`;
  document.querySelector(".tile[aria-current]")?.removeAttribute("aria-current");
  tiles.get(sheetId)?.setAttribute("aria-current", "page");
  for (const name of ["paper", "theme"]) element("look").elements[name].value = chosen[name] || library[name];
  showProblems();
  showPageNumber();
  noteSize();
}

function showProblems() {
  const problems = allProblems();
  if (problems.some(({ severity, message }) => severity === "error" && !dismissed?.has(message))) dismissed = null;
  if (!problems.length) dismissed = null;
  element("problems").hidden = !problems.length || Boolean(dismissed);
  element("problems").replaceChildren(...problems.map(problemOf));
  element("toggle-problems").hidden = !problems.length;
  element("toggle-problems").ariaExpanded = !dismissed;
  element("toggle-problems").textContent = `${dismissed ? "Show" : "Hide"} problems (${problems.length})`;
}

function toggleProblems() {
  dismissed = dismissed ? null : new Set(allProblems().map(({ message }) => message));
  showProblems();
}

function problemOf({ file, line, severity, code, message, rule, fix, source }) {
  const article = copyOf("problem");
  article.className = severity;
  article.querySelector(".place").textContent = `${file}:${line}\n${severity} [${code}]`;
  article.querySelector(".message").textContent = rule ? `${message} (${rule})` : message;
  article.querySelector(".fix").textContent = fix;
  for (const [number, text] of source) {
    const row = article.querySelector(".source").appendChild(document.createElement("div"));
    row.textContent = text;
    row.dataset.line = number;
    row.classList.toggle("at", number === line);
  }
  return article;
}

// Keeping up

async function refresh(alsoLibrary) {
  sheetsLoading += 1;
  try {
    await showSheet().catch(() => {}); // A later save may have taken a page away; its own refresh follows.
    if (alsoLibrary) {
      library = await (await fetch("/library")).json();
      const isRenamed = followNewId();
      showGallery();
      if (isRenamed) await showSheet().catch(() => {});
    }
    showStatus();
  } finally {
    sheetsLoading -= 1;
    loadThumbnails();
  }
}

// A browser allows a server six connections in all, so a tab out of sight gives its own up.
async function follow() {
  let version = "";
  let hiding = new AbortController();
  document.addEventListener("visibilitychange", () => document.hidden && hiding.abort());
  for (;;) {
    if (document.hidden) {
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    }
    hiding = new AbortController();
    try {
      version = await (await fetch(`/version?after=${version}`, { signal: hiding.signal })).json();
      isStopped = false;
      await refresh(true);
    } catch {
      if (hiding.signal.aborted) continue;
      version = "";
      isStopped = true;
      showStatus();
      await pause();
    }
  }
}

function onKey({ key, target, ctrlKey, metaKey, altKey }) {
  if (target === element("filter") && key === "Escape") setFilter("", chosen.kind);
  if (target.matches("#filter, #kind") || ctrlKey || metaKey || altKey || !openSheetId()) return;
  ({ Escape: () => (location.hash = ""), "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: zoomToFit })[key]?.();
}

const on = (id, event, action) => element(id).addEventListener(event, action);

addEventListener("keydown", onKey);
addEventListener("resize", () => {
  followBrowserZoom();
  showList();
});
addEventListener("hashchange", () => {
  choose({}); // Back and Forward bring the address of earlier choices.
  openOrClose();
  refresh(false);
});
new ResizeObserver(sharpenSoon).observe(pages);
on("tiles", "click", ({ target }) => target.closest("[aria-current]") && pages.focus());
on("filter", "input", ({ target }) => setFilter(target.value, chosen.kind));
on("kind", "input", ({ target }) => setFilter(chosen.filter, target.value));
on("clear", "click", () => {
  setFilter("", "");
  element("filter").focus();
});
on("look", "change", ({ target }) => {
  choose({ [target.name]: target.value });
  showStatus();
  refresh(false);
});
on("toggle-list", "click", ({ target }) => {
  choose({ list: target.ariaExpanded === "true" ? "hidden" : "shown" });
  showList();
});
on("toggle-problems", "click", toggleProblems);
on("zoom-in", "click", zoomIn);
on("zoom-out", "click", zoomOut);
on("fit", "click", zoomToFit);
on("pages", "scroll", showPageNumber);
on("next-page", "click", () => pages.children[pageInView() % pages.children.length].scrollIntoView());

recallChoices();
showList();
setZoom(chosen.zoom);
openOrClose();
follow();
