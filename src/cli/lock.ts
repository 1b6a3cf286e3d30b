import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../diagnostics/user-error.ts";

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Claims a folder until this process ends, however it ends: a claim counts only while its process runs. */
export function lockFolder(folder: string, job: string): void {
  const claimOf = (pid: number) => join(folder, `lock-${pid}`);
  // Claiming before looking means that of two processes, at least one sees the other.
  writeFileSync(claimOf(process.pid), "");
  process.on("exit", () => rmSync(claimOf(process.pid), { force: true }));
  const others = readdirSync(folder).flatMap((name) => Number(/^lock-(\d+)$/.exec(name)?.[1]) || []);
  for (const pid of others.filter((pid) => pid !== process.pid)) {
    if (isRunning(pid)) {
      throw new UserError(
        `Another ${job} is running, as process ${pid}. Wait for it; if that is not errdex, delete ${claimOf(pid)}.`,
      );
    }
    rmSync(claimOf(pid), { force: true });
  }
}
