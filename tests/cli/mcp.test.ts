import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { bundledSite, cli, env, folder } from "../support/project.ts";

async function connect(project, ...args) {
  const client = new Client({ name: "test", version: "1" });
  const command = { command: process.execPath, args: [cli, "mcp", ...args], cwd: project.root, env, stderr: "ignore" };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  return { client, call: (name, values) => client.callTool({ name, arguments: values }) };
}

test("explain gives what the CLI does, with the page of a lone code", async () => {
  const project = folder();
  const { client, call } = await connect(project);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["explain", "page"]);
  for (const text of ["a RC5012\nb egress_denied", "port already in use on startup"]) {
    const { content, structuredContent } = await call("explain", { text });
    const expected = JSON.parse(project.run(["explain", "--json", text]).stdout);
    expect([JSON.parse(content[0].text), structuredContent]).toEqual([expected, expected]);
  }
  expect((await call("explain", { text: "boom RC5012" })).content[1].text).toMatch(/^# RC5012.*## Suggestion/s);
});

test("page gives a code's Markdown from a built site, and bad calls are errors that it outlives", async () => {
  const { call } = await connect(folder(), "--from", bundledSite);
  expect(await call("page", { code: "RC5999" })).toMatchObject({ isError: true });
  expect(await call("page", { code: "RC5012", catalog: "openwop" })).toMatchObject({ isError: true });
  expect(await call("explain", { text: 7 })).toMatchObject({ isError: true });
  expect((await call("page", { code: "rc-5012" })).content[0].text).toContain("## Why it happens");
});

test("an edit to the project is seen by a server that is running", async () => {
  const project = folder("format-1");
  const { call } = await connect(folder(), "--root", project.root);
  const title = async () => (await call("explain", { text: "SH1001" })).structuredContent.matches[0].title;
  expect(await title()).toBe("Cart is empty");
  project.edit("registry/shop/codes/SH1001.yaml", "empty", "EMPTY");
  expect(await title()).toBe("Cart is EMPTY");
});
