import { rmSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { registered } from "../../src/catalog/model.ts";
import { packageFile } from "../../src/package.ts";
import { yamlText } from "../../src/store/file-text.ts";
import { loadProject } from "../../src/store/load.ts";
import { writeFiles } from "../../src/store/write-files.ts";
import { scratch } from "./measure.ts";

const models = loadProject(packageFile("")).catalogs.flatMap(registered);
const perGroup = 50;

export const codeAt = (index: number) => `BX${10000 + index}`;

/** The bundled pages over and over, with every code block made different so that no cache can pass one for another. */
export function pages(size: number) {
  return Array.from({ length: size }, (_, index) => {
    const { title = "", page, retryable, symptoms } = models[index % models.length] ?? {};
    const markdown = (page?.text ?? "")
      .replace(/\[([^\]]*)\]\(\/[^)]*\)/g, "$1")
      .replace(
        /^```(\w+).*\n/gm,
        (line, lang) =>
          line +
          (lang === "json" ? index.toString(2).replace(/./g, (bit) => (bit === "1" ? "\t" : " ")) : `// ${index}\n`),
      );
    return { code: codeAt(index), title, markdown, retryable, symptoms, group: `g${Math.floor(index / perGroup)}` };
  });
}

export function write(name: string, files: [string, string][]): string {
  const root = join(scratch, name);
  rmSync(root, { recursive: true, force: true });
  writeFiles(
    root,
    files.map(([file, text]) => [file, () => text]),
  );
  return root;
}

export function errdexProject(size: number): string {
  const all = pages(size);
  const groups = [...new Set(all.map(({ group }) => group))].map((id) => ({ id, title: `Group ${id}` }));
  return write(`errdex-${size}`, [
    ["registry/site.yaml", yamlText({ title: "Errors", url: "https://example.com" })],
    ["registry/big/catalog.yaml", yamlText({ name: "Big", pattern: "BX\\d{5}", groups })],
    ...all.flatMap(({ markdown, ...facts }, index): [string, string][] => [
      [`registry/big/codes/${facts.code}.yaml`, yamlText({ ...facts, related: [codeAt((index + 1) % size)] })],
      [`content/big/${facts.code}.md`, markdown],
    ]),
  ]);
}

/** The same pages as a table to import, and a source file that throws each code. */
export function tableAndSources(size: number): string {
  const all = pages(size);
  const records = all.map(({ code, title, markdown }) => [code, title, ...markdown.split(/^## .*\n/m).slice(1)]);
  return write(`table-${size}`, [
    ["codes.csv", stringify([["code", "title", "why", "suggestion", "example"], ...records])],
    ...all.map(({ code }): [string, string] => [
      `src/${code}.ts`,
      `${"const value = compute(1, 2);\n".repeat(200)}throw new Failure("${code}");\n`,
    ]),
  ]);
}

/** The same pages as one Markdown page with a heading per code, and an enum that declares them. */
export function docsAndEnum(size: number): string {
  const all = pages(size);
  const sections = all.map(
    ({ code, title, markdown }) => `## ${code}: ${title}\n\n${markdown.replace(/^## /gm, "### ")}`,
  );
  const variants = all.map(({ title }, index) => `    /// ${title}.\n    Failure${index},\n`);
  const arms = all.map(({ code }, index) => `            Code::Failure${index} => "${code}",\n`);
  const asText = `    fn as_str(&self) -> &str {\n        match self {\n${arms.join("")}        }\n    }\n`;
  return write(`docs-${size}`, [
    ["errors.md", `# Errors\n\n${sections.join("\n")}`],
    ["error.rs", `pub enum Code {\n${variants.join("")}}\n\nimpl Code {\n${asText}}\n`],
  ]);
}
