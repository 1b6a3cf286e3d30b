import { createReadStream } from "node:fs";
import { join } from "node:path";
import { UserError } from "../diagnostics/user-error.ts";
import { decoderFor } from "../text/decoder.ts";

const most = { bytes: 100_000_000, seconds: 15 };

export const isWebAddress = (site: string) => /^https?:\/\//i.test(site);

async function download(url: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array> | Uint8Array[]> {
  const response = await fetch(url, { signal });
  if (response.ok) return response.body ?? [];
  await response.body?.cancel();
  throw new Error(`HTTP ${response.status}`);
}

function reasonOf(error: NodeJS.ErrnoException): string {
  return error.cause instanceof Error ? reasonOf(error.cause) : (error.code ?? error.message);
}

/** The text of a file, such as "lookup.json", of the built site at a URL or in a folder. The text is untrusted. */
export async function readSiteFile(site: string, name: string): Promise<string> {
  const onWeb = isWebAddress(site);
  const place = onWeb ? `${site.replace(/\/*([?#].*)?$/, "")}/${name}` : join(site, name);
  const signal = AbortSignal.timeout(most.seconds * 1000);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of onWeb ? await download(place, signal) : createReadStream(place, { signal })) {
      size += chunk.length;
      if (size > most.bytes) throw new Error(`it is over the limit of ${most.bytes / 1e6} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const reason = signal.aborted ? `it took over ${most.seconds} seconds` : reasonOf(error as Error);
    throw new UserError(`Cannot read ${place} (${reason}). Give the URL or the folder of a built errdex site.`);
  }
  const bytes = Buffer.concat(chunks);
  return decoderFor(bytes).decode(bytes);
}

/** The same file, parsed as JSON. Its shape is still to be checked. */
export async function readSiteJson(site: string, name: string): Promise<unknown> {
  const text = await readSiteFile(site, name);
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(`The ${name} of ${site} is not JSON. Give the URL or the folder of a built errdex site.`);
  }
}
