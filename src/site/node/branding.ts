import { extname } from "node:path";
import type { Site } from "../../catalog/schemas/site.ts";
import { packageFile } from "../../package.ts";
import { ownLogo } from "../../store/logo.ts";

export function logoOf(root: string, site: Site): { file: string; favicon: string } {
  // A logo that is no image is the check's to report.
  const file = ownLogo(root, site) ?? packageFile("src/site/vite/standalone/logo.svg");
  return { file, favicon: `favicon${extname(file)}` };
}
