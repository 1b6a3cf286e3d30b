import { define, element } from "./dom.ts";
import { failure } from "./failure.ts";
import { localPageWords } from "./lookup-phrases.ts";

define("errdex-forward", (host) => {
  async function arrive() {
    const { catalog, otherwise } = host.dataset;
    const hash = location.hash.slice(1);
    host.replaceChildren();
    // A host answers the link to a code named "index" with the catalog's own page.
    const mayNameCode = !catalog || (hash && !document.getElementById(hash)) || location.pathname.endsWith("/index");
    if (!mayNameCode) return void (otherwise && location.replace(otherwise));
    try {
      await (await import("./follow-address.ts")).followAddress(host);
    } catch {
      host.append(element("p", { class: "errdex-notice" }, ...failure(localPageWords.noData, arrive)));
    }
  }
  addEventListener("hashchange", arrive);
  arrive();
});
