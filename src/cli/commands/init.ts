import { writeStarter } from "../../authoring/starter.ts";
import type { RootOption } from "../root.ts";

export function run({ root = "." }: RootOption): number {
  const { written, kept } = writeStarter(root);
  for (const file of written) console.log(`Wrote ${file}`);
  for (const file of kept) console.log(`Kept ${file}, which was there`);
  console.log("See it with `errdex dev`, and add a code with `errdex new`.");
  return 0;
}
