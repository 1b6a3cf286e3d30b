import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { closest } from "../../lookup/names.ts";
import { version } from "../../package.ts";
import { limits } from "../../text/limits.ts";
import type { openCodes } from "./sources.ts";

const asText = (text: string) => ({ type: "text" as const, text });
const annotations = { readOnlyHint: true };

/** The lookup and the pages as tools. `codes` is asked at each call, so an edit to the registry is seen at once. */
export function mcpServer(codes: () => ReturnType<typeof openCodes>): McpServer {
  const server = new McpServer({ name: "errdex", version });

  server.registerTool(
    "explain",
    {
      description:
        "Finds the documented error codes in a log, an error message, a code or a described symptom. `matches` are " +
        "in the text, best first, each with whether to retry and what to do. `related` pages only might help.",
      inputSchema: z.object({
        text: z.string().max(limits.pasteBytes).describe("A log, a message, a code or a symptom."),
      }),
      annotations,
    },
    async ({ text }) => {
      const { lookup, pageOfAnswer } = await codes();
      const answer = lookup.identify(text);
      const texts = [JSON.stringify(answer), await pageOfAnswer(answer, "markdown")];
      return { content: texts.filter(Boolean).map(asText), structuredContent: { ...answer } };
    },
  );

  server.registerTool(
    "page",
    {
      description: "Gives an error code's page as Markdown: why it happens, what to do, and an example.",
      inputSchema: z.object({
        code: z.string().max(limits.codeLength),
        catalog: z.string().optional().describe("The catalog's id, where several have the code."),
      }),
      annotations,
    },
    async ({ code, catalog }) => {
      const { lookup, page } = await codes();
      const names = closest(
        lookup.names.alike(code).filter(({ known }) => !catalog || known.catalog.id === catalog),
        code,
      );
      if (!names.length) throw new Error(`There is no error code ${code}. The tool explain offers near ones.`);
      return { content: (await Promise.all(names.map(({ known }) => page(known, "markdown")))).map(asText) };
    },
  );

  return server;
}
