export { type ErrdexOptions, errdex as default } from "./site/plugin.ts";
export { standalone } from "./site/standalone.ts";
