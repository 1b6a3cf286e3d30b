import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpServer } from "../explain/mcp-server.ts";
import { openCodes, projectRoots, type SourceOptions, siteSources } from "../explain/sources.ts";

export async function run(options: SourceOptions): Promise<number> {
  const [roots, sites] = [projectRoots(options), await siteSources(options)];
  serveStdio(() => mcpServer(() => openCodes(roots, sites)));
  return 0;
}
