import { copyWords } from "../../wording/copy-words.ts";
import { translate } from "./page-language.ts";

function textFor(button: HTMLElement): string {
  const url = location.origin + location.pathname;
  if (button.dataset.copy === "block") return button.closest("figure")?.querySelector("pre")?.textContent ?? "";
  return button.dataset.citation?.replace("(<url>#", () => `(${url}#`) ?? url;
}

document.addEventListener("click", async ({ target }) => {
  const button = (target as Element).closest<HTMLElement>(".errdex [data-copy]");
  const status = document.getElementById("errdex-copied");
  if (!button || !status) return;
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(textFor(button));
    button.textContent = translate(copyWords).done;
  } catch {
    button.textContent = translate(copyWords).failed;
  }
  status.textContent = button.textContent;
  setTimeout(() => {
    button.textContent = button.dataset.label ?? "";
    status.textContent = "";
  }, 1500);
});
