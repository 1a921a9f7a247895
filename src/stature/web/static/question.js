// A page is a form whose state is its address. The server turns that into HTML, and this puts the HTML in place.

import { keep, recall } from "./store.js";

export const form = document.getElementById("question");
export const byId = (id) => document.getElementById(id);
const ALWAYS_IN_ADDRESS = ["creature", "creatures", "target", "loads", "distance", "gap"];

const own = await recall("bestiary");

// What a page's own script may set.
export const page = {
  bestiary: [],
  rules: (await recall("rules")) ?? [],
  upload: () => ({}),
  answered: () => {},
  failed: () => false,
};

function query() {
  const fields = [...new FormData(form)].filter(([name, value]) => value || ALWAYS_IN_ADDRESS.includes(name));
  return new URLSearchParams(fields).toString();
}

export async function post(path, body) {
  try {
    return await (await fetch(path, { method: "POST", body: JSON.stringify(body) })).json();
  } catch {
    return { error: { message: "Stature is not answering: check that 'stature serve' is still running." } };
  }
}

export function view(more = {}) {
  const width = Math.round(form.getBoundingClientRect().width);
  const state = { rules: page.rules, bestiary: page.bestiary, width, upload: page.upload() };
  return post(`/view/${document.body.dataset.page}`, { query: query(), ...state, ...more });
}

export function showError(error) {
  for (const slot of form.querySelectorAll(".error[id]")) slot.textContent = "";
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  byId("answer").classList.toggle("stale", Boolean(error));
  if (!error) return;
  const name = (error.field ?? "").split(/[.[]/)[0];
  (byId(`error-${name}`) ?? byId("error")).textContent = error.message;
  byId(name)?.setAttribute("aria-invalid", "true");
}

function fill(parts) {
  const focused = document.activeElement?.id;
  for (const [id, html] of Object.entries(parts)) byId(id).innerHTML = html;
  if (focused && document.activeElement?.id !== focused) byId(focused)?.focus();
}

// One question is out at a time. If the form changes meanwhile, only its latest state is asked next.
let running = null;
let changed = false;

export function refresh() {
  changed = true;
  running ??= (async () => {
    document.body.setAttribute("aria-busy", "true");
    while (changed) {
      changed = false;
      await ask();
    }
    document.body.removeAttribute("aria-busy");
    running = null;
  })();
  return running;
}

async function ask() {
  const reply = await view();
  if (reply.error) {
    if (page.failed(reply.error)) changed = true;
    else if (!changed) showError(reply.error);
    return;
  }
  showError(null);
  // Fields that were drawn for an earlier state of the form would undo what has been chosen since.
  fill(Object.fromEntries(Object.entries(reply.parts).filter(([id]) => !(changed && form.contains(byId(id))))));
  for (const link of document.querySelectorAll("nav a")) link.search = reply.carried;
  page.answered(reply.data);
}

// Browsers limit how often an address may change, and a drag would pass that limit.
let addressTimer = null;

export function edited() {
  addressTimer ??= setTimeout(() => {
    addressTimer = null;
    history.replaceState(null, "", `?${query()}`);
  }, 150);
  return refresh();
}

export function showHouseRules() {
  byId("house-banner").hidden = !page.rules.length;
  byId("house-banner").querySelector("span").textContent = page.rules.map((file) => file.name).join(", ");
}

// The user's own creatures, which any page can then name.
export function know(own) {
  page.bestiary = own?.creatures ?? [];
  byId("own-banner").hidden = !own;
  byId("own-banner").querySelector("span").textContent = own ? `${own.creatures.length} from ${own.name}.` : "";
  for (const option of byId("bestiary").querySelectorAll(".own")) option.remove();
  byId("bestiary").prepend(...page.bestiary.map(({ name }) => Object.assign(new Option("", name), { className: "own" })));
}

// Call `take` with each file that is chosen in an input, or dropped anywhere on the page.
export function onFile(input, take) {
  async function chosen() {
    if (input.files.length) await take(input.files[0]);
    input.value = "";
  }
  input.addEventListener("change", chosen);
  queueMicrotask(chosen); // One may have been chosen while the page was loading.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

async function showWorking(working) {
  const reply = await view({ working });
  if (reply.error) return showError(reply.error);
  fill(reply.parts);
  byId("working").showModal();
}

form.addEventListener("input", (event) => event.target.name && edited());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  edited();
});
document.addEventListener("click", ({ target }) => {
  const { dataset = {}, value } = target.closest("button") ?? {};
  if (target === byId("working")) target.close();
  if (dataset.working) showWorking(dataset.working);
  if (dataset.fill) form.elements[dataset.fill].value = value;
  if ("roll" in dataset) form.elements.seed.value = Math.floor(Math.random() * 1e6);
  if (dataset.fill || "roll" in dataset) edited();
});
byId("forget").addEventListener("click", async () => {
  await keep("bestiary", null);
  know(null);
  refresh();
});
showHouseRules();
know(own);
