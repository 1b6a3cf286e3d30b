// `npm run bench` runs every part; `npm run bench -- builds explain` runs those named. See docs/performance.md.
import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { builds, scale } from "./builds.ts";
import { adoption, commands } from "./commands.ts";
import { diff } from "./diff.ts";
import { explain } from "./explain.ts";
import { accuracy, browser } from "./in-browser.ts";
import { scratch } from "./measure.ts";

const parts = { builds, scale, explain, commands, adoption, diff, accuracy, browser };
const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(parts).join(", ")}.`);

mkdirSync(scratch, { recursive: true });
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(parts)) if (!named.length || named.includes(name)) await run();
