import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A path in the errdex package, whether this runs from src/ or from lib/. */
export const packageFile = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string };
