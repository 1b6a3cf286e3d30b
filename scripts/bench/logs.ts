import { packageFile } from "../../src/package.ts";
import { loadProject } from "../../src/store/load.ts";

export const codes = loadProject(packageFile("")).catalogs.flatMap((catalog) => [...catalog.entries.keys()]);

export const mixed = [
  (n: number) =>
    `{"level":"info","time":${1790000000000 + n},"pid":41,"hostname":"app-1","route":"orders","exchangeId":"${(n * 2654435761).toString(16)}","msg":"exchange completed"}`,
  (n: number) =>
    `2026-10-06T03:10:${10 + (n % 50)}.${100 + (n % 900)}Z INFO http GET /api/items/${n} status_code=200 duration=${n % 97}ms`,
  (n: number) =>
    `ts=2026-10-06T03:12:44Z level=debug msg="cache lookup for the requested resource" key=tenant:${n % 311}:profile hit=true`,
  (n: number) =>
    `worker-${n % 7}  | processed batch ${n} from queue invoices, acknowledged ${n % 40} messages without error`,
];

/** Little in these lines starts like a code, which suits grep best. */
export const terse = [(n: number) => `2026-10-06T03:10:00.${n % 1000}Z INFO http GET /runs/r_${n} 200 ${n % 50}ms`];

/** A log of about this many characters, with one error in 200 lines. */
export function logOf(size: number, noise = mixed): string {
  const lines: string[] = [];
  for (let n = 1, length = 0; length < size; n++) {
    const error = () =>
      `{"level":"error","time":${n},"err":{"code":"${codes[(n / 200) % codes.length]}","message":"the step failed"}}`;
    const line = n % 200 ? (noise[n % noise.length]?.(n) ?? "") : error();
    length += line.length + 1;
    lines.push(line);
  }
  return `${lines.join("\n")}\n`;
}
