export { type ErrdexOptions, errdex as default } from "./site/node/plugin.ts";
export { standalone } from "./site/node/standalone.ts";
