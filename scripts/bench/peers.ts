import { packageFile } from "../../src/package.ts";
import { yamlText } from "../../src/store/file-text.ts";
import { codeAt, errdexProject, pages, write } from "./corpus.ts";
import { errdex } from "./measure.ts";

/** The same pages as a project of some tool's, which builds into dist/. */
export interface Builder {
  root: string;
  command: string[];
  /** One page's Markdown, to edit. */
  page: string;
}

const edited = `${codeAt(7)}.md`;

const withFrontMatter = (size: number, folder: string) =>
  pages(size).map(({ code, title, markdown }): [string, string] => [
    `${folder}/${code}.md`,
    `---\n${yamlText({ title: `${code}: ${title}` })}---\n${markdown}`,
  ]);

export const ours = (size: number): Builder => ({
  root: errdexProject(size),
  command: errdex("build"),
  page: `content/big/${edited}`,
});

/** Starlight as its own template sets it up: one Markdown file per code, and default settings. */
export function starlight(size: number): Builder {
  const config = `import starlight from "@astrojs/starlight";
export default { site: "https://example.com", integrations: [starlight({ title: "Errors" })] };`;
  const collections = `import { defineCollection } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`;
  const root = write(`starlight-${size}`, [
    ["package.json", JSON.stringify({ type: "module", dependencies: { astro: "*", "@astrojs/starlight": "*" } })],
    ["astro.config.mjs", config],
    ["src/content.config.ts", collections],
    ...withFrontMatter(size, "src/content/docs/big"),
  ]);
  const command = [process.execPath, packageFile("node_modules/astro/bin/astro.mjs"), "build"];
  return { root, command, page: `src/content/docs/big/${edited}` };
}

/** One chapter per code, and default settings: it writes a search index, and leaves highlighting to the browser. */
export function mdBook(size: number): Builder {
  const all = pages(size);
  const root = write(`mdbook-${size}`, [
    ["book.toml", '[book]\ntitle = "Errors"\n\n[build]\nbuild-dir = "dist"\n'],
    ["src/SUMMARY.md", all.map(({ code }) => `- [${code}](${code}.md)\n`).join("")],
    ...all.map(({ code, title, markdown }): [string, string] => [
      `src/${code}.md`,
      `# ${code}: ${title}\n\n${markdown}`,
    ]),
  ]);
  return { root, command: ["mdbook", "build"], page: `src/${edited}` };
}

/** A template that has only the title and the content, then Pagefind over the result. */
export function hugo(size: number): Builder {
  const template =
    '<!doctype html><html lang="en"><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}</html>';
  const root = write(`hugo-${size}`, [
    [
      "hugo.toml",
      'baseURL = "https://example.com/"\npublishDir = "dist"\ndisableKinds = ["taxonomy", "term", "rss"]\n',
    ],
    ["layouts/all.html", template],
    ...withFrontMatter(size, "content/big"),
  ]);
  // Its own program, so that it is not charged for starting Node.
  const pagefind = packageFile(`node_modules/@pagefind/${process.platform}-${process.arch}/bin/pagefind_extended`);
  return { root, command: ["sh", "-c", 'hugo && "$0" --site dist', pagefind], page: `content/big/${edited}` };
}
