// The Map page. The picture never leaves the browser, and the walls are sent once: after that the map has an id.

import { byId, edited, form, onFile, page, refresh, showError } from "./question.js";
import { keep, recall } from "./store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const board = byId("board");
const { at, to } = form.elements;
const mapName = form.querySelector("[name=map]");

const kept = await recall("map");
let map = null; // { source, picture } for a dropped map
let id = null;
let size = [1, 1];
let drag = null;
let focused = null;

// Tokens.

const tokenFields = () => [...form.querySelectorAll("[name=token]")];
const drawn = (key) => board.querySelector(`[data-token="${key}"]`);

function placeOf(key) {
  const text = key === "mover" ? at.value : tokenFields()[key].value.split("@").at(-1);
  return text ? text.split(",").map(Number) : [Number(drawn(key).dataset.x), Number(drawn(key).dataset.y)];
}

function put(key, square) {
  if (String(square) === String(placeOf(key))) return;
  at.value ||= placeOf("mover");
  if (key === "mover") at.value = square;
  else tokenFields()[key].value = tokenFields()[key].value.replace(/[^@]*$/, square);
  edited();
}

function listTokens() {
  for (const button of byId("tokens").querySelectorAll("button")) button.remove();
  for (const field of tokenFields()) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
    button.textContent = `Remove ${field.value.replace(/^\w+:|@[^@]*$/g, "")}`;
    button.addEventListener("click", () => {
      field.remove();
      listTokens();
      edited();
    });
    field.after(button);
  }
}

// A new token goes on the first square beside the mover that the server accepts.
async function addToken(side) {
  const mover = drawn("mover");
  if (!mover) return;
  const [x, y, across, down] = ["x", "y", "across", "down"].map((name) => Number(mover.dataset[name]));
  const taken = tokenFields().map((_, key) => String(placeOf(key)));
  const beside = [0, 1, 2, 3].flatMap((n) => [[x + across, y + n], [x + n, y + down], [x - 1 - n, y], [x, y - 1 - n]]);
  const field = Object.assign(document.createElement("input"), { type: "hidden", name: "token" });
  at.value ||= [x, y];
  byId("tokens").append(field);
  for (const square of beside.filter((square) => !taken.includes(String(square)))) {
    field.value = `${side}:${byId("newcomer").value}@${square}`;
    await edited();
    if (!byId("answer").classList.contains("stale")) return listTokens();
  }
  field.remove();
  byId("answer").classList.remove("stale");
}

// The pointer and the keyboard.

function squareAt({ clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return [point.x, point.y].map((along, axis) => Math.min(Math.max(Math.floor(along), 0), size[axis] - 1));
}

board.addEventListener("pointerdown", (event) => {
  const key = event.target.closest("[data-token]")?.dataset.token;
  if (key === undefined) return;
  const [x, y] = squareAt(event);
  drag = { key, grip: [x - drawn(key).dataset.x, y - drawn(key).dataset.y] };
  board.setPointerCapture(event.pointerId);
});
// A touch that starts on a token drags it, and any other scrolls the page.
board.addEventListener("touchstart", (event) => drag && event.preventDefault(), { passive: false });
board.addEventListener("pointermove", (event) => {
  const square = squareAt(event);
  byId("square").textContent = `Square ${square}`;
  if (drag) put(drag.key, square.map((along, axis) => along - drag.grip[axis]));
});
board.addEventListener("pointercancel", () => (drag = null));
board.addEventListener("pointerup", async (event) => {
  const key = drag?.key;
  drag = null;
  if (key === undefined) {
    const square = String(squareAt(event));
    to.value = to.value === square ? "" : square;
    return edited();
  }
  await refresh();
  put(key, [drawn(key).dataset.x, drawn(key).dataset.y]); // Dropped in a wall, it goes back to where it last stood.
});
board.addEventListener("keydown", (event) => {
  const key = event.target.dataset.token;
  if (key === undefined || !ARROWS[event.key]) return;
  event.preventDefault();
  focused = key;
  put(key, placeOf(key).map((along, axis) => along + ARROWS[event.key][axis]));
});
addEventListener("focusin", ({ target }) => (focused = target.dataset?.token ?? null));

// Maps.

async function read(file) {
  const text = await file.text();
  if (!text.trimStart().startsWith("{")) return { source: text };
  const { image, ...source } = JSON.parse(text);
  const picture = image && new Blob([Uint8Array.from(atob(image), (char) => char.charCodeAt(0))]);
  return { source, picture };
}

function use(next) {
  [map, id] = [next, null];
  URL.revokeObjectURL(byId("picture").getAttribute("href"));
  if (map?.picture) byId("picture").setAttribute("href", URL.createObjectURL(map.picture));
  else byId("picture").removeAttribute("href");
  byId("map-name").textContent = mapName.value || "Universal VTT, Foundry scene or text";
  byId("sample").hidden = !mapName.value;
}

function startOver(name, next) {
  [mapName.value, at.value, to.value] = [name, "", ""];
  byId("tokens").replaceChildren();
  use(next);
  edited();
}

onFile(byId("map"), async (file) => {
  const next = await read(file).catch(() => null);
  if (!next) return showError({ field: "map", message: `'${file.name}' is damaged: export it again.` });
  keep("map", { name: file.name, ...next });
  // A link to this map keeps its tokens when the file is dropped in after it.
  if (file.name !== mapName.value) return startOver(file.name, next);
  use(next);
  refresh();
});
byId("sample").addEventListener("click", () => startOver("", null));
for (const button of form.querySelectorAll("[data-add]")) button.addEventListener("click", () => addToken(button.dataset.add));

let asked = null;
page.upload = () => {
  asked = map;
  return id ? { map: { id } } : map ? { map: map.source, has_picture: Boolean(map.picture) } : {};
};
page.failed = (error) => error.code === "unknown_map" && !(id = null);
page.answered = (data) => {
  if (asked === map) id = data.id;
  size = data.size;
  board.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  board.style.minWidth = `${Math.min(size[0] * 16, 2000)}px`;
  const box = data.picture ?? [0, 0, ...size];
  ["x", "y", "width", "height"].forEach((name, index) => byId("picture").setAttribute(name, box[index]));
  for (const token of board.querySelectorAll("[data-token]")) token.setAttribute("tabindex", 0);
  if (focused !== null) drawn(focused)?.focus();
};

use(mapName.value && kept?.name === mapName.value ? kept : null);
listTokens();
await refresh();
drawn("mover")?.closest(".scroll").scrollTo((placeOf("mover")[0] / size[0]) * board.clientWidth - innerWidth / 2.5, 0);
