import { type Catalog, registered } from "../catalog/model.ts";
import { isWritten, sectionOf, sectionTitles } from "../catalog/page.ts";
import { counted } from "../text/counted.ts";

/** How much of what the catalogs' pages should say is said. */
export function completeness(catalogs: Catalog[]): string {
  const codes = catalogs.flatMap(registered);
  const counts = sectionTitles.map((title) => codes.filter(({ page }) => isWritten(sectionOf(page, title))).length);
  if (counts.every((count) => count === codes.length)) return `${counted(codes.length, "code")}, with no gaps.`;
  const [why, suggestion, example] = counts.map((count) => count.toLocaleString("en"));
  return `${counted(codes.length, "code")}: ${why} explained, ${suggestion} with a suggestion, ${example} with an example.`;
}
