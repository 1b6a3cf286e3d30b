import { counted } from "../../text/counted.ts";
import { part } from "./dom.ts";

/** Laying out more than this in a field would freeze the page, so it is read without being shown. */
const mostShown = 100_000;

/** Answers whatever is typed, pasted or dropped in `field`. The lookup's code and data load on the first call. */
export function lookupField(host: HTMLElement, field: HTMLInputElement | HTMLTextAreaElement) {
  const results = part(host, ".errdex-results");
  const { placeholder } = field;
  let loading: Promise<(input: string | File) => Promise<void>> | undefined;

  async function answer(input: string | File = field.value) {
    loading ??= import("./answer.ts").then(({ answerIn }) => answerIn(results));
    field.placeholder = placeholder;
    if (input !== field.value) {
      const what = typeof input === "string" ? `the ${counted(input.length, "character")} that you pasted` : input.name;
      field.value = "";
      field.placeholder = `Showing the answer for ${what}. Type or paste to start again.`;
    }
    await (await loading)(input);
  }

  field.addEventListener("input", () => answer());
  host.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // A one-line field would run the lines of a log together.
    if (text.length <= mostShown && !(field.type === "search" && text.trim().includes("\n"))) return;
    event.preventDefault();
    answer(text);
  });
  host.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  host.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    answer(file);
  });
  return answer;
}
