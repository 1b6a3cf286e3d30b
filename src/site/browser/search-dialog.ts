import { define, part } from "./dom.ts";
import { lookupField } from "./lookup-field.ts";

/** A layout with Latin letters has its own K. On any other, it is the key in K's place. */
function isShortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "k" : code === "KeyK";
}

define("errdex-search", (host) => {
  const dialog = part<HTMLDialogElement>(host, "dialog");
  const field = part<HTMLInputElement>(dialog, "input");
  const links = () => [...dialog.querySelectorAll<HTMLElement>("[data-result]")];
  /** The link that Enter opens, and whether Enter was pressed before there was one. */
  let [best, entered]: [HTMLElement | null, boolean] = [null, false];

  function openBest() {
    if (!entered || !best || !dialog.open) return;
    entered = false;
    best.click();
  }

  function shown(link: HTMLElement | null) {
    best = link;
    openBest();
  }

  for (const change of ["input", "paste", "drop"]) {
    dialog.addEventListener(change, () => {
      [best, entered] = [null, false];
    });
  }
  const answer = lookupField({ host: dialog, field, area: dialog, shown });

  function open() {
    entered = false;
    dialog.showModal();
    field.select();
    if (!links().length) answer();
  }

  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) part(host, "[data-keys]").dataset.keys = "⌘ K";
  part(host, "[data-open-modal]").addEventListener("click", open);
  part(dialog, "button").addEventListener("click", () => dialog.close());
  addEventListener("keydown", (event) => {
    if (!host.isConnected || !isShortcut(event)) return;
    event.preventDefault();
    if (dialog.open) dialog.close();
    else open();
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    entered = true;
    openBest();
  });
  dialog.addEventListener("keydown", (event) => {
    // A search field would take the first Escape to clear itself.
    if (event.key === "Escape") dialog.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [field, ...links()];
    stops[stops.indexOf(document.activeElement as HTMLElement) + step]?.focus();
  });
});
