// In a browser this is the built-in decoder. Node 20's own is seven times slower over a stream.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** The decoder for bytes that start with `head`: what their BOM names, or else UTF-8. */
export const decoderFor = (head: Uint8Array, options?: TextDecoderOptions) =>
  new TextDecoder(getBOMEncoding(head) ?? "utf-8", options);
