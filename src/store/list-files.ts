import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file under `folder`, as sorted forward-slash paths from it. Hidden files and editors' backups are left out. */
export function listFiles(root: string, folder: string): string[] {
  const files: string[] = [];
  const walk = (prefix: string) => {
    for (const item of readdirSync(join(root, folder, prefix), { withFileTypes: true })) {
      if (/^\.|~$|^(Thumbs\.db|desktop\.ini)$/.test(item.name)) continue;
      const linked = item.isSymbolicLink() && prefix.split("/").length < 4;
      const kind = linked ? statSync(join(root, folder, prefix, item.name), { throwIfNoEntry: false }) : item;
      if (kind?.isDirectory()) walk(`${prefix}${item.name}/`);
      else files.push(prefix + item.name);
    }
  };
  if (existsSync(join(root, folder))) walk("");
  return files.sort();
}
