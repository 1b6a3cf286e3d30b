import { buildIndex } from "../../src/lookup/build-index.ts";
import { createLookup } from "../../src/lookup/lookup.ts";
import { loadProject } from "../../src/store/load.ts";
import { folder, page, repository } from "./project.ts";

export function lookupOf(root = repository) {
  const index = JSON.parse(JSON.stringify(buildIndex(loadProject(root))));
  return { ...createLookup(index), codes: index.catalogs.flatMap(({ codes }) => codes.map(({ code }) => code)) };
}

/** By the name of each one's file. */
export const oddCodes = {
  "auth-user-not-found": { code: "auth/user-not-found" },
  InvalidParameter: { code: "InvalidParameter" },
  "InvalidParameter-Value": { code: "InvalidParameter:Value" },
  "retry-code": { code: "retry" },
  "index-code": { code: "index" },
  Timeout: { code: "Timeout" },
  "TIMEOUT-2": { code: "TIMEOUT" },
  "code-2": { code: "余额不足" },
  "code-3": { code: "ОШИБКА" },
  "Disk-Full": { code: "Disk Full" },
  1062: { code: "1062", aliases: ["ER_DUP_ENTRY"] },
  1001: { code: "1001" },
  1002: { code: "1002" },
  23505: { code: "23505" },
  21614: { code: "21614" },
  20001: { code: "20001", title: "Unable to create record" },
  FLOOD_WAIT_X: { code: "FLOOD_WAIT_X", aliases: ["FLOOD_WAIT_*"] },
  "0x80070005": { code: "0x80070005" },
  E100: { code: "E100" },
  CardDeclined: { code: "CardDeclined" },
  CARD_EXPIRED: { code: "CARD_EXPIRED", gaps: ["suggestion"] },
};

/** A project whose catalog "app" has a code of every shape that teams use. */
export function oddProject() {
  const project = folder();
  project.write("registry/site.yaml", "title: Odd codes");
  project.write("registry/app/catalog.yaml", "name: Odd\npattern: .+\naliases: [/docs/errors]");
  for (const [slug, facts] of Object.entries(oddCodes)) {
    const text = page(`The cause of ${slug} is known.`);
    project.write(`registry/app/codes/${slug}.yaml`, JSON.stringify({ title: `Page of ${slug}`, ...facts }));
    project.write(`content/app/${slug}.md`, facts.gaps ? text.replace(/## Suggestion[^#]*/, "") : text);
  }
  return project;
}
