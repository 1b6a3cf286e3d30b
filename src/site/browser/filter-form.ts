import { filterWords } from "../../wording/table-words.ts";
import { element } from "./dom.ts";
import type { Filter } from "./match-rows.ts";
import { translate } from "./page-language.ts";

const words = translate(filterWords);

type Field = HTMLInputElement | HTMLSelectElement;

/** The fields of a filter's form, as one value. */
export function filterForm(form: HTMLElement) {
  const fields = [...form.querySelectorAll<Field>("[name]")];

  /** An address may name a choice that the table lacks. It is shown as chosen, and it matches nothing. */
  function choose(select: HTMLSelectElement, value: string) {
    select.querySelector("[data-unknown]")?.remove();
    if (![...select.options].some((option) => option.value === value)) {
      select.append(element("option", { value, "data-unknown": "" }, words.unknownOption({ value })));
    }
    select.value = value;
    if (value) select.closest("label")?.removeAttribute("hidden");
  }

  return {
    names: fields.map(({ name }) => name),
    focus: () => fields[0]?.focus(),
    read: (): Filter => new Map(fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value])),
    write(params: URLSearchParams) {
      const chosen = fields.find(({ name, value }) => params.get(name) && params.get(name)?.trim() !== value.trim());
      for (const field of fields) {
        const value = params.get(field.name) ?? "";
        if (field instanceof HTMLSelectElement) choose(field, value);
        else if (field.value.trim() !== value.trim()) field.value = value;
      }
      // On a narrow screen the fields scroll, and one that a link has set may be out of sight.
      if (chosen) form.scrollLeft = chosen.offsetLeft - (form.clientWidth - chosen.offsetWidth) / 2;
    },
    unknownValues: () =>
      fields
        .filter((field) => field.querySelector("[data-unknown]"))
        .map(({ dataset, value }) => words.unknownValue({ label: dataset.name ?? "", value })),
  };
}
