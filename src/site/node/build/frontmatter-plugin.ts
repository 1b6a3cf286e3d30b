import { packageFile } from "../../../package.ts";

/** Has `<StarlightPage>` take its frontmatter schema from frontmatter.ts, which wraps the site's own. */
export function frontmatterPlugin() {
  const wrapper = packageFile("src/site/vite/frontmatter.ts").replaceAll("\\", "/");
  return {
    name: "errdex-frontmatter",
    enforce: "pre" as const,
    resolveId: {
      filter: { id: /^virtual:starlight\/collection-config$/ },
      handler: (_: string, importer: string | undefined) =>
        importer?.includes("starlight-page") ? wrapper : undefined,
    },
  };
}
