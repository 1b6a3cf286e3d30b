import { define, part } from "./dom.ts";
import { lookupField } from "./lookup-field.ts";

define("errdex-lookup", (host) => {
  const field = part<HTMLTextAreaElement>(host, "textarea");
  const picker = part<HTMLInputElement>(host, "[type=file]");
  const answer = lookupField(host, field);

  for (const button of host.querySelectorAll<HTMLElement>("[data-sample]")) {
    button.addEventListener("click", () => {
      field.value = button.dataset.sample ?? "";
      answer();
    });
  }
  picker.addEventListener("change", () => {
    answer(picker.files?.[0]);
    picker.value = "";
  });
  // The query is read from the URL and never written to it: what is typed may be a log.
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  answer();
});
