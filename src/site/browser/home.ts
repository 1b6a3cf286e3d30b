import { define, part } from "./dom.ts";
import { lookupField } from "./lookup-field.ts";
import type { Memory } from "./recall.ts";

/** Safari refuses more than ten changes of the history in a second. */
const historyRestMs = 120;

define("errdex-lookup", (host) => {
  const field = part<HTMLTextAreaElement>(host, "textarea");
  const picker = part<HTMLInputElement>(host, "[type=file]");
  // The query is read from the URL and never written to it: what is typed may be a log.
  const query = new URLSearchParams(location.search).get("q") ?? "";
  let [memory, timer]: [Memory | undefined, number] = [history.state?.errdex, 0];

  function save() {
    clearTimeout(timer);
    if (host.isConnected) history.replaceState({ ...history.state, errdex: memory }, "");
  }

  function shown(_: unknown, latest: Memory | undefined) {
    memory = query && field.value === query ? undefined : latest;
    clearTimeout(timer);
    timer = window.setTimeout(save, historyRestMs);
  }

  const answer = lookupField({ host, field, area: document.documentElement, shown });
  host.addEventListener("click", save);
  for (const button of host.querySelectorAll<HTMLElement>("[data-sample]")) {
    button.addEventListener("click", () => {
      field.value = button.dataset.sample ?? "";
      answer();
    });
  }
  picker.addEventListener("change", () => {
    if (picker.files?.length) answer([...picker.files]);
    picker.value = "";
  });
  if (!memory) field.value ||= query;
  answer(field.value || memory);
});
