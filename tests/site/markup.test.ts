import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseMarkdown, textOf } from "../../src/text/parse-markdown.ts";
import { escapeMarkdown } from "../../src/text/write-markdown.ts";
import { serve, useBrowser } from "../support/browser.ts";
import { folder, page as pageText } from "../support/project.ts";

const open = useBrowser();
const pieces = fc.constantFrom(
  ..."</title> </script> </svg> </textarea> <!-- --> ]]> \" ' & &lt; \\ */ $& {a} *a* _a_ [a](/b) | # - 1. www.a.example ~~a~~ :a: \u2028".split(
    " ",
  ),
  " ",
);

test("registry text that goes through Markdown comes out as it went in", async () => {
  await fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      const text = `${parts.join("").replace(/\s+/g, " ").trim()}!`;
      expect(textOf(parseMarkdown(escapeMarkdown(text))).trim()).toBe(text);
    }),
    { numRuns: 2000 },
  );
});

/** A project with `text` in every field that takes text. */
function projectWith(text) {
  const project = folder();
  const yaml = (file, facts) => project.write(`registry/${file}.yaml`, stringify(facts));
  const groups = [
    { id: text, title: text },
    { id: "b", title: "B" },
  ];
  const source = { title: text, url: `https://source.example/${encodeURI(text)}`, licence: text };
  const ranges = [{ from: "X100", to: "X199", owner: text, covers: text }];
  yaml("site", {
    title: text,
    description: text,
    url: "https://errors.example",
    samples: [{ label: text, log: text }],
  });
  yaml("x/catalog", {
    name: text,
    description: text,
    pattern: "X\\d+",
    groupLabel: text,
    groups,
    categories: [{ name: text }],
    ranges,
    source,
  });
  yaml("x/codes/X101", {
    ...{
      code: "X101",
      title: text,
      group: text,
      category: text,
      retryable: true,
      retryNote: text,
      since: text,
      addedBy: text,
    },
    ...{ notice: { label: text, text }, symptoms: [`needle ${text}`], otherDetails: { [text]: text } },
  });
  const outcomes = [
    { kind: "new", target: "X101", when: text, note: text, details: { [text]: text } },
    { kind: "undecided", when: text, leaning: text },
    { kind: "value", when: text, value: text },
  ];
  yaml("x/migrations/m", {
    ...{
      name: text,
      title: text,
      from: text,
      to: text,
      source,
      groups,
      marks: { new: text },
      adds: [{ code: "X101", why: text }],
    },
    rows: [{ code: "X102", title: text, group: text, meant: text, outcomes }],
    claims: [{ says: text, claimed: 1, note: text }],
    inconsistencies: [{ about: text, text }],
    questions: [{ id: "q1", question: text, ruling: text }],
  });
  const markup =
    "<b data-injected>a</b>\n\n<script data-injected>boom()</script>\n\n![a](https://tracker.example/a.png)";
  project.write(
    "content/x/X101.md",
    pageText(markup, "Mend it.", `\`\`\`html title="<b data-injected>"\n${markup}\n\`\`\``),
  );
  return project;
}

test("markup in any field is text in pages, SVG, search results, CSV and generated TypeScript", async () => {
  const tag = "<b data-injected>";
  const check = async (parts) => {
    const text = `=${parts.join("").replace(/\s+/g, " ")}"'></title></script>${tag}`;
    const project = projectWith(text);
    project.succeed(["build"]);
    const { url } = await serve(project.path("dist"));
    const page = await open(url);
    for (const path of [
      "x/",
      "x/X101/",
      "x/X102/",
      "x/ranges/",
      "x/retry/",
      "x/migrations/m/",
      "x/X103/",
      "?q=X101",
      "?q=needle",
    ]) {
      await page.goto(url + path);
      if (/X103|q=/.test(path)) await page.locator("[data-result]", { hasText: tag }).first().waitFor();
      expect([path, await page.locator("[data-injected]").count()]).toEqual([path, 0]);
      expect(await page.locator("main").textContent()).toContain(text);
      expect(await page.title()).toContain(text);
    }
    const cells = parse(project.read("dist/x/migrations/m.csv"), { bom: true }).flat();
    expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    expect(cells).toContain(`'${text}`);
    project.succeed(["types", "--out", "codes.ts", "--site", `https://errors.example/${text.replace(/[#?]/g, "")}`]);
    expect((await import(project.path("codes.ts"))).docsUrl("X101")).toMatch(
      /^https:\/\/errors\.example\/.*\/x\/X101\/$/,
    );
  };
  await fc.assert(fc.asyncProperty(fc.array(pieces, { minLength: 12, maxLength: 20 }), check), {
    numRuns: 3,
    endOnFailure: true,
  });
});
