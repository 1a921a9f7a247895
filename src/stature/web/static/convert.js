// The Convert page: a dropped file or pasted text goes with each question.

import { byId, edited, know, onFile, page, post, refresh, showError, view } from "./question.js";
import { keep, recall } from "./store.js";

const EXAMPLE = `Name,Height (cm),Weight (kg)
Moss troll,275,310
Bog imp,60,9
Cliff strider,420,"1,150"
Lantern moth,12,0.02`;

const HINT = byId("file-name").textContent;

let upload = (await recall("convert")) ?? {};
let fields = null;

function show() {
  byId("file-name").textContent = upload.file ? upload.name : HINT;
  if (byId("pasted").value !== (upload.text ?? "")) byId("pasted").value = upload.text ?? "";
}

function use(next) {
  if (next.name !== upload.name) byId("columns").replaceChildren();
  upload = next;
  keep("convert", upload);
  show();
  edited();
}

const paste = (text) => use(text.trim() ? { name: "the pasted text", text } : {});

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.readAsDataURL(file);
  });
}

async function download(button) {
  const format = button.dataset.download;
  button.disabled = true;
  const reply = await post("/api/convert", { ...fields, ...upload, format });
  button.disabled = false;
  if (reply.error) return showError(reply.error);
  const bytes = Uint8Array.from(atob(reply.file), (char) => char.charCodeAt(0));
  const stem = upload.file ? upload.name.replace(/\.\w+$/, "") : "creatures";
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: `${stem}-converted.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function keepCreatures() {
  const reply = await view({ keep: true });
  if (reply.error) return showError(reply.error);
  const own = { name: upload.name, creatures: reply.data };
  await keep("bestiary", own);
  know(own);
  byId("own-banner").scrollIntoView({ block: "nearest" });
}

page.upload = () => upload;
page.answered = (data) => (fields = data);
onFile(byId("file"), async (file) => use({ name: file.name.slice(-200), file: await base64(file) }));
byId("pasted").addEventListener("input", ({ target }) => paste(target.value));
byId("example").addEventListener("click", () => paste(EXAMPLE));
byId("answer").addEventListener("click", ({ target }) => {
  if (target.dataset.download) download(target);
  if ("keep" in target.dataset) keepCreatures();
});
show();
if (upload.name) refresh();
