// A library's text only ever reaches the page through textContent, so it cannot become markup.

const RETRY_MILLISECONDS = 1000;
const PIXELS_PER_POINT = 2;
const WIDEST_PICTURE = 4000;

const element = (id) => document.getElementById(id);
const copyOf = (template) => element(template).content.firstElementChild.cloneNode(true);
const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));

let library = { sheets: [], problems: [], sound: true };
let sheetProblems = [];
const look = { paper: "", theme: "" }; // Empty follows cardgen.yaml.
const tiles = new Map();

const encoded = (sheetId) => sheetId.split("/").map(encodeURIComponent).join("/");
const openSheetId = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).keys().next().value;

function address(folder, sheetId, type, more = {}) {
  return `/${folder}/${encoded(sheetId)}.${type}?${new URLSearchParams({ ...look, ...more })}`;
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
    if (tile === next) next = tile.nextSibling;
    else element("tiles").insertBefore(tile, next);
  }
  element("empty").hidden = tiles.size > 0;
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

function filterGallery() {
  const words = element("filter").value.toLowerCase().split(/\s+/);
  const kind = element("kind").value;
  let shown = 0;
  for (const tile of tiles.values()) {
    const text = `${tile.sheet.title} ${tile.sheet.detail} ${tile.sheet.sheetId}`.toLowerCase();
    tile.hidden = (kind && tile.sheet.kind !== kind) || !words.every((word) => text.includes(word));
    shown += !tile.hidden;
  }
  element("count").textContent = `${shown} of ${tiles.size}`;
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
  for (let tile; !sheetsLoading && (tile = [...inSight].find((each) => each.loaded !== thumbnailOf(each))); ) {
    const picture = tile.querySelector("img");
    picture.src = tile.loaded = thumbnailOf(tile);
    const failed = await picture.decode().then(() => false, () => true);
    tile.classList.toggle("failing", failed);
    if (failed) picture.removeAttribute("src");
  }
  isLoadingThumbnails = false;
}

// The open sheet

let latestRequest = 0;

async function showSheet() {
  const sheetId = openSheetId();
  const request = ++latestRequest;
  element("viewer").hidden = !sheetId;
  if (element("pages").dataset.sheetId !== sheetId) {
    element("pages").dataset.sheetId = sheetId;
    element("pages").replaceChildren();
    element("download").hidden = true;
    sheetProblems = [];
    showStatus();
    tiles.get(sheetId)?.scrollIntoView({ block: "nearest" });
  }
  if (!sheetId) return;
  const response = await fetch(address("sheets", sheetId, "json"));
  const sheet = response.ok ? await response.json() : { pages: [], problems: [] };
  const pictures = sheet.pages.map(([width], index) => pictureOf(sheetId, sheet.key, index + 1, width));
  await Promise.all(pictures.map((picture) => picture.decode()));
  if (request !== latestRequest) return;
  if (pictures.length) element("pages").replaceChildren(...pictures);
  element("download").hidden = !pictures.length;
  element("download").href = address("sheets", sheetId, "pdf");
  element("download").download = `${sheetId.split("/").pop()}.pdf`;
  sheetProblems = sheet.problems;
}

function pictureOf(sheetId, key, page, points) {
  const picture = new Image();
  picture.alt = `Page ${page}`;
  picture.width = Math.min(points * PIXELS_PER_POINT, Math.max(element("pages").clientWidth - 40, points));
  const width = Math.min(Math.round(picture.width * Math.max(devicePixelRatio, 1)), WIDEST_PICTURE);
  picture.src = address("sheets", sheetId, "png", { key, page, width });
  return picture;
}

// Problems

function showStatus() {
  const sheetId = openSheetId();
  const problems = [...sheetProblems, ...library.problems];
  const isFailing = !library.sound || sheetProblems.length > 0;
  const open = tiles.get(sheetId)?.sheet;
  document.title = [open?.title, library.title || "cardgen"].filter(Boolean).join(" · ");
  element("title").textContent = library.title || "cardgen";
  element("name").textContent = open?.title ?? `There is no sheet ${sheetId}`;
  element("status").textContent = isFailing ? "Mend the problems, and save again." : library.summary;
  element("status").classList.toggle("failing", isFailing);
  element("stale").hidden = !((isFailing || !open) && element("pages").firstChild);
  element("problems").hidden = !problems.length;
  element("problems").replaceChildren(...problems.map(problemOf));
  document.querySelector(".tile[aria-current]")?.removeAttribute("aria-current");
  tiles.get(sheetId)?.setAttribute("aria-current", "page");
  for (const name of Object.keys(look)) element("look").elements[name].value = look[name] || library[name];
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
      showGallery();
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
      await refresh(true);
    } catch {
      if (hiding.signal.aborted) continue;
      version = "";
      element("status").textContent = "The preview has stopped. Run cardgen serve again.";
      element("status").classList.add("failing");
      await pause();
    }
  }
}

let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => refresh(false), 200);
});
addEventListener("hashchange", () => refresh(false));
addEventListener("keydown", ({ key }) => key === "Escape" && (location.hash = ""));
element("filter").addEventListener("input", filterGallery);
element("kind").addEventListener("input", filterGallery);
element("look").addEventListener("change", ({ target }) => {
  look[target.name] = target.value;
  refresh(false);
});
follow();
