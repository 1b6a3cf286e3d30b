import { parentPort, workerData } from "node:worker_threads";
import { escape as escapeHtml } from "html-escaper";
import { createCssVariablesTheme, createHighlighterCore } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { type BundledLanguage, bundledLanguages } from "shiki/langs";

/** Past these, a block or a line is data, not an example, and is left plain. */
const most = { block: 20_000, line: 1000 };

const blocks = workerData as { lang: string; code: string }[];
const grammarOf = (lang: string) => (lang === "sse" ? "yaml" : lang);
const languages = [...new Set(blocks.map(({ lang }) => grammarOf(lang)))].filter((lang) =>
  Object.hasOwn(bundledLanguages, lang),
);

// One theme of variables, turned into classes, serves light and dark with a single pass and the least HTML.
const highlighter = await createHighlighterCore({
  themes: [createCssVariablesTheme({ name: "classes", variablePrefix: "--" })],
  langs: languages.map((lang) => bundledLanguages[lang as BundledLanguage]),
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

function highlight({ lang, code }: { lang: string; code: string }): string {
  if (!languages.includes(grammarOf(lang)) || code.length > most.block) return escapeHtml(code);
  const options = { lang: grammarOf(lang), theme: "classes", tokenizeMaxLineLength: most.line, tokenizeTimeLimit: 0 };
  const lines = highlighter.codeToTokensBase(code, options).map((tokens) =>
    tokens.map(({ content, color = "" }) => {
      const kind = /token-(keyword|string|comment|constant|function)/.exec(color)?.[1];
      return kind ? `<span class="t-${kind.slice(0, 3)}">${escapeHtml(content)}</span>` : escapeHtml(content);
    }),
  );
  return lines.map((line) => line.join("")).join("\n");
}

parentPort?.postMessage(blocks.map(highlight));
