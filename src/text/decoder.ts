import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The decoder for bytes that start with `head`: what their BOM names, or else UTF-8. */
export const decoderFor = (head: Uint8Array, options?: TextDecoderOptions) =>
  new TextDecoder(getBOMEncoding(head) ?? "utf-8", options);
