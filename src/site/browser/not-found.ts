// A host's 404 page stays as it is, but for an address under errdex's path: that may be another spelling of a code.
const prefixOf = (template: HTMLElement) => template.dataset.errdexPrefix?.toLowerCase() ?? "";

const [forwarder] = [...document.querySelectorAll<HTMLTemplateElement>("template[data-errdex-prefix]")]
  .filter((template) => location.pathname.toLowerCase().startsWith(prefixOf(template)))
  .sort((a, b) => prefixOf(b).length - prefixOf(a).length);

const place = document.querySelector("main .sl-markdown-content") ?? document.querySelector("main");
if (forwarder) place?.append(document.importNode(forwarder.content, true));
