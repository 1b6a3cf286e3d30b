import { element } from "./dom.ts";
import { localPageWords } from "./lookup-phrases.ts";

/** What failed, and a button that tries it again. */
export function failure(message: string, retry: () => void): (Node | string)[] {
  const button = element("button", { type: "button" }, localPageWords.retry);
  button.addEventListener("click", retry);
  return [`${message} `, button];
}
