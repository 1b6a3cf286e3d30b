#!/usr/bin/env node
import module from "node:module";

// Astro is thousands of modules; not compiling them again is a good part of a rebuild's time.
module.enableCompileCache?.();
await import(new URL("../lib/cli/main.js", import.meta.url).href);
