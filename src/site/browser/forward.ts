import { define } from "./dom.ts";

define("errdex-forward", (host) => {
  async function arrive() {
    const { catalog, otherwise } = host.dataset;
    const hash = location.hash.slice(1);
    host.replaceChildren();
    if (!catalog || (hash && !document.getElementById(hash)))
      await (await import("./follow-address.ts")).followAddress(host);
    else if (otherwise) location.replace(otherwise);
  }
  addEventListener("hashchange", arrive);
  arrive();
});
