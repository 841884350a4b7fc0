// What a page does besides being read. The labs and forms have a script of their own.
const root = document.documentElement;

/** Calls `react` now, and whenever the attribute changes.
 * @param {Element} element @param {string} attribute @param {() => void} react */
function watch(element, attribute, react) {
  new MutationObserver(react).observe(element, { attributeFilter: [attribute] });
  react();
}

// Labs take their colours from the attribute that JupyterLab sets.
const system = matchMedia("(prefers-color-scheme: dark)");
function followTheme() {
  const chosen = document.body.dataset.theme;
  const dark = chosen === "dark" || (chosen !== "light" && system.matches);
  Object.assign(root.dataset, { theme: dark ? "dark" : "light", jpThemeLight: !dark });
}
watch(document.body, "data-theme", followTheme);
system.addEventListener("change", followTheme);

// The keyboard can reach a table or a formula that has to be scrolled.
const sizes = new ResizeObserver(() => {
  for (const box of document.querySelectorAll(".wide")) {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  }
});
for (const box of document.querySelectorAll(".wide, .wide > *")) sizes.observe(box);

// The copy for offline use waits until the labs have loaded, so as not to slow them.
watch(root, "data-python", () => {
  const busy = document.querySelector("[data-live]") && !["ready", "failed"].includes(root.dataset.python ?? "");
  const worker = document.querySelector("[data-worker]")?.getAttribute("data-worker");
  if (busy || !worker) return;
  navigator.serviceWorker?.register(worker).then((kept) => kept?.update()).catch(() => {}); // fails when offline
});
