import { counted } from "../../../text/counted.ts";

const quietMs = 2000;

/** Gives a function to call for each page, which now and then says how far a long build is. */
export function progress(total: number, log: (message: string) => void): () => void {
  let done = 0;
  let last: number | undefined;
  return () => {
    done++;
    last ??= Date.now();
    if (Date.now() - last < quietMs) return;
    last = Date.now();
    log(`Rendered ${counted(done, "page")} of at most ${total.toLocaleString("en")}.`);
  };
}
