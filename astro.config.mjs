import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import errdex, { standalone } from "errdex";

const site = standalone();

export default defineConfig({
  ...site.astro,
  integrations: [starlight({ ...site.starlight, plugins: [errdex(site.plugin)] })],
});
