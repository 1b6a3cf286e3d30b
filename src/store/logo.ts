import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { imageSize } from "image-size";
import type { Site } from "../catalog/schemas/site.ts";

const formats = ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif"];

export const logoFormats = formats.join(", ");

/** The path of the site's own logo, if it names one that is an image. */
export function ownLogo(root: string, { logo }: Site): string | undefined {
  if (!logo || !formats.includes(extname(logo).slice(1))) return undefined;
  const file = join(root, "registry", logo);
  try {
    return imageSize(readFileSync(file)).width ? file : undefined;
  } catch {
    return undefined;
  }
}
