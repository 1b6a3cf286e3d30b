import { define, part } from "./dom.ts";
import { lookupField } from "./lookup-field.ts";

define("errdex-search", (host) => {
  const dialog = part<HTMLDialogElement>(host, "dialog");
  const field = part<HTMLInputElement>(dialog, "input");
  const answer = lookupField(dialog, field);
  const links = () => [...dialog.querySelectorAll<HTMLElement>("[data-result]")];
  let loaded = false;

  function open() {
    dialog.showModal();
    field.select();
    if (!loaded) answer();
    loaded = true;
  }

  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) part(host, "[data-keys]").dataset.keys = "⌘ K";
  part(host, "[data-open-modal]").addEventListener("click", open);
  part(dialog, "button").addEventListener("click", () => dialog.close());
  addEventListener("keydown", (event) => {
    if (!host.isConnected || !(event.ctrlKey || event.metaKey) || event.key !== "k") return;
    event.preventDefault();
    if (dialog.open) dialog.close();
    else open();
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!dialog.querySelector("[aria-busy]") || dialog.querySelector("[data-certainty=exact]")) links()[0]?.click();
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
