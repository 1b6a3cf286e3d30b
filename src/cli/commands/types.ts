import { saveTypesModule, typesModule } from "../../authoring/types-module.ts";
import { urlStyle } from "../../catalog/urls.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { readableProject } from "../../store/readable-project.ts";
import { projectRoot, type RootOption } from "../root.ts";
import { assertSiteUrl } from "../site-url.ts";

interface Options extends RootOption {
  catalog?: string;
  out?: string;
  site?: string;
  check?: boolean;
}

export function run(options: Options): number {
  const { out, check = false } = options;
  assertSiteUrl(options.site);
  if (check && !out) throw new UserError("--check needs --out, the file to compare.");
  const { site, catalogs } = readableProject(projectRoot(options), options.catalog);
  const urls = urlStyle({ ...site, url: options.site ?? site.url });
  if (!urls.origin) {
    console.error("The site has no URL, so docsUrl() gives paths. Set url in registry/site.yaml, or pass --site.");
  }
  const text = typesModule(catalogs, urls);
  if (!out) process.stdout.write(text);
  else console.log(saveTypesModule(out, text, check) ? `Wrote ${out}` : `${out} is up to date.`);
  return 0;
}
