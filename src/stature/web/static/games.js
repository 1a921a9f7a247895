// The Games page, where house rules are loaded.

import { byId, onFile, page, refresh, showError, showHouseRules, view } from "./question.js";
import { keep } from "./store.js";

async function use(rules) {
  page.rules = rules;
  await keep("rules", rules);
  list();
  showHouseRules();
  refresh();
}

function list() {
  const items = page.rules.map((file) => {
    const item = document.createElement("li");
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
    button.textContent = `Remove ${file.name}`;
    button.addEventListener("click", () => use(page.rules.filter((other) => other !== file)));
    item.append(button);
    return item;
  });
  byId("house-files").replaceChildren(...items);
}

onFile(byId("rules"), async (file) => {
  const rules = [...page.rules.filter(({ name }) => name !== file.name), { name: file.name, text: await file.text() }];
  const { error } = await view({ rules });
  if (error) showError({ ...error, field: "rules" });
  else await use(rules);
});
list();
refresh();
