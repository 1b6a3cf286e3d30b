export type { ErrdexOptions } from "./site/node/options.ts";
export { errdex as default } from "./site/node/plugin.ts";
export { standalone } from "./site/node/standalone.ts";
