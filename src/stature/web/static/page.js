// The pages that need nothing but their form.

import { form, refresh } from "./question.js";

// Drawings are laid out for the width that they have.
let width = 0;
new ResizeObserver(() => {
  if (Math.abs(form.clientWidth - width) < 40) return;
  width = form.clientWidth;
  refresh();
}).observe(form);
