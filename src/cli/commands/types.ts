import { existsSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { UserError } from "../../catalog/diagnostic.ts";
import { registered } from "../../catalog/model.ts";
import { urlStyle } from "../../catalog/urls.ts";
import { writeFiles } from "../../write-files.ts";
import { generatedHeader } from "../generated.ts";
import { readableProject } from "../project.ts";
import { projectRoot, type RootOption } from "../root.ts";
import { assertSiteUrl } from "../site-url.ts";

interface Options extends RootOption {
  catalog?: string;
  out?: string;
  site?: string;
  check?: boolean;
}

function moduleText(options: Options): string {
  const { site, catalogs } = readableProject(projectRoot(options), options.catalog);
  const { origin, prefix, suffix } = urlStyle({ ...site, url: options.site ?? site.url });
  if (!origin)
    console.error("The site has no URL, so docsUrl() gives paths. Set url in registry/site.yaml, or pass --site.");
  const lines = new Map<string, string>();
  for (const catalog of catalogs) {
    for (const { code, retryable = false } of registered(catalog)) {
      if (lines.has(code)) throw new UserError(`${code} is in more than one catalog. Choose one with --catalog.`);
      lines.set(code, `  ${JSON.stringify(code)}: [${JSON.stringify(catalog.id)}, ${retryable}],\n`);
    }
  }
  return `${generatedHeader}

/** Each code's catalog, and whether it is retryable. */
const codes = {
${[...lines.values()].join("")}} as const;

export type ErrorCode = keyof typeof codes;

/** The address of the code's page. */
export function docsUrl(code: ErrorCode): string {
  return ${JSON.stringify(origin + prefix)} + codes[code][0] + "/" + code + ${JSON.stringify(suffix)};
}

/** Whether the registry says that trying again can succeed. */
export function isRetryable(code: ErrorCode): boolean {
  return codes[code][1];
}
`;
}

export function run(options: Options): number {
  const { out, check } = options;
  assertSiteUrl(options.site);
  if (check && !out) throw new UserError("--check needs --out, the file to compare.");
  const text = moduleText(options);
  const current = out && existsSync(out) ? readFileSync(out, "utf8").replace(/^\uFEFF|\r/g, "") : undefined;
  if (!out) process.stdout.write(text);
  else if (current === text) console.log(`${out} is up to date.`);
  else if (check)
    throw new UserError(`${out} is ${current === undefined ? "missing" : "stale"}. Run this again without --check.`, 1);
  else if (current?.trim() && !current.includes(generatedHeader))
    throw new UserError(`errdex did not write ${out}, and will not overwrite it.`);
  else {
    writeFiles(dirname(out), [[basename(out), () => text]]);
    console.log(`Wrote ${out}`);
  }
  return 0;
}
