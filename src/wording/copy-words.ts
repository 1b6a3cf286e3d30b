import { phrases } from "./phrases.ts";

/** What a button says once it is pressed. Every page's script has these, so they are kept apart. */
export const copyWords = phrases("copy", { done: "Copied", failed: "Cannot copy" });
