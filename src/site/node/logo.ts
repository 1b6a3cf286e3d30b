import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import type { Site } from "../../catalog/schemas/site.ts";
import { packageFile } from "../../package.ts";

export function logoOf(root: string, { logo }: Site): { file: string; favicon: string } {
  // A logo that is missing is the check's to report.
  const own = logo && join(root, "registry", logo);
  const file = own && existsSync(own) ? own : packageFile("src/site/vite/standalone/logo.svg");
  return { file, favicon: `favicon${extname(file)}` };
}
