import type { Mount } from "../../mount.ts";
import type { Server } from "./dev-server.ts";

const name = "errdex-mounts";
const id = "\0virtual:errdex/mounts";

interface Listed {
  name: string;
  api?: { mounts?: () => Mount[] };
}

/** Serves `virtual:errdex/mounts`. Each use of errdex adds one of these, and the first answers for them all. */
export function mountsPlugin(mounts: () => Mount[]) {
  let all: Listed[] = [];
  return {
    name,
    api: { mounts },
    configResolved({ plugins }: { plugins: readonly Listed[] }) {
      all = plugins.filter((plugin) => plugin.name === name);
    },
    resolveId: { filter: { id: /^virtual:errdex\/mounts$/ }, handler: () => id },
    load: {
      filter: { id: new RegExp(`^${id}$`) },
      handler: () => `export const mounts = ${JSON.stringify(all.flatMap(({ api }) => api?.mounts?.() ?? []))};`,
    },
  };
}

/** Has the dev server make that module again, with all that import it. */
export function invalidateMounts(server: Server): void {
  for (const { moduleGraph } of Object.values(server.environments)) {
    const module = moduleGraph.getModuleById(id);
    if (module) moduleGraph.invalidateModule(module);
  }
}
