// Source: dnd5e's less/variables/. The theme is a class on the body, by default the browser's own.
const dark = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  document.body.classList.toggle("theme-dark", dark.matches);
  document.body.classList.toggle("theme-light", !dark.matches);
}

dark.addEventListener("change", apply);
apply();
