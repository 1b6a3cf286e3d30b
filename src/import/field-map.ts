import { UserError } from "../diagnostics/user-error.ts";
import { nameWords } from "../text/words.ts";

/** The labels that each field answers to, in lower case, without punctuation, a qualifier or a plural. */
const vocabulary = {
  code: /^(code|errcode|sqlstate|错误码|错误代码|錯誤碼|錯誤代碼|エラーコード|(에러|오류)?코드|код(ошибки)?|c[oó]digo)$/,
  title: /^(title|name|error|label)$/,
  why: /^(summary|desc|description|meaning|definition|explanation|detail|text|comment|note|problem|symptom|overview|condition|trigger|cause|reason|why.*|when.*|(raised|thrown|returned|occurs)when|what(it|is|this).*|whathappen.*|whatwentwrong|secondarymessage|longmessage|usecase|scenario)$|(说明|說明|描述|含义|原因|场景|説明|설명|의미|원인|описание|причина|descri(ção|pción)|causa)$/,
  suggestion:
    /^(suggestion|fix|fixe|remedy|remedie|remediation|solution|resolution|action|actionrequired|workaround|hint|help|advice|recovery|(remediation|recovery|resolution|fix)(hint|step|strategy|guidance|action)|troubleshooting|mitigation|handling|nextstep|recommendation|howto.*|howdoi.*|what(to|you|cani).*|stepsto.*|tofix.*|toresolve.*|.*waystofix.*)$|解决|解決|建议|建議|対処|해결|조치|^(решение|solu(ção|ción))$/,
  example:
    /^(.*example|example.*|sample.*|bad|good|before|after|incorrect|correct|wrong|fixed|problematiccode|correctcode)$|示例$/,
  page: /^(doc|documentation|body|content|markdown)$/,
  group: /^(group|category|section|family|class|area|module|component|domain|subsystem|product|service)$/,
  status: /^(statu|http|(http|response)?statu(scode)?|(http|response)code|http(response|equivalent)|(http)?状态码)$/,
  retry: /^((can|should|safeto)?retry|retr[iy]able|transient|retry(safe|strategy|policy))$/,
  alias: /^(alia|aliase|alsoknowna|othername)$/,
  message: /^(message|msg|messagetemplate|messageformat|template|display|메시지|сообщение|mensa(gem|je))$/,
  since: /^(since|sinceversion|(introduced|added)(in)?|availablesince)$/,
  deprecated: /^(deprecated|obsolete)$/,
  fact: /^(severity|(log)?level|exit(code|statu)?|grpc(code|statu|statuscode)?|recoverable|fatal|removed(in)?)$/,
};

export type Field = keyof typeof vocabulary;

const fieldNames = Object.keys(vocabulary) as Field[];
const qualifiers =
  /^(?:(?:error|possible|common|likely|typical|root|recommended|suggested|user|client|default|short|long|get|is|to|as) )+(?=.)/;

const bare = (label: string) => nameWords(label).join("");
const singular = (words: string) => words.replaceAll(" ", "").replace(/(?<=[^s])s$/, "");

function usualField(label: string): Field | undefined {
  const words = nameWords(label).join(" ");
  const fieldOf = (form: string) => fieldNames.find((field) => vocabulary[field].test(singular(form)));
  const whole = fieldOf(words) ?? fieldOf(words.replace(qualifiers, ""));
  // Prose has freer labels: "Cause and fix" goes by its first part, and "Caller action" by its last word.
  const first = nameWords(label.replace(/ (and|or|&) .*|\/.*/i, ""))
    .join(" ")
    .replace(qualifiers, "");
  const last =
    /^(?:\w+ ){1,2}(action|fix|handling|cause|condition|description|meaning|summary)s?$/.exec(words)?.[1] ?? "";
  return whole ?? [first, last].map(fieldOf).find((field) => field && (isProse(field) || field === "code"));
}

export interface FieldMap {
  /** The fields that a label's text goes to. */
  of(label: string): Field[];
  /** The labels that `--map` gave a field, of which the first that says something is read. */
  mapped: Map<Field, string[]>;
  sameLabel(a: string, b: string): boolean;
}

/** Which label goes to which field, given `--map` pairs. A field that is mapped is read from no other label. */
export function fieldsFor(pairs: string[] = []): FieldMap {
  const mapped = new Map<Field, string[]>();
  for (const pair of pairs.flatMap((text) => text.split(new RegExp(`,\\s*(?=(?:${fieldNames.join("|")})=)`, "i")))) {
    const [, name = "", columns = ""] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
    const field = fieldNames.find((field) => field === bare(name));
    if (!field)
      throw new UserError(`--map takes field=column, not "${pair}". The fields are ${fieldNames.join(", ")}.`);
    mapped.set(field, [...(mapped.get(field) ?? []), ...columns.split("|").filter(Boolean)]);
  }
  const sameLabel = (a: string, b: string) => (bare(a) || a) === (bare(b) || b);
  const known = new Map<string, Field[]>();
  function find(label: string): Field[] {
    const given = fieldNames.filter((field) => mapped.get(field)?.some((other) => sameLabel(label, other)));
    const usual = usualField(label);
    // Facts are many, so naming one more does not turn the others off.
    const isOff = usual && mapped.has(usual) && !(usual === "fact" && mapped.get(usual)?.length);
    return given.length || !usual || isOff ? given : [usual];
  }
  return {
    mapped,
    sameLabel,
    of: (label) => known.get(label) ?? (known.set(label, find(label)).get(label) as Field[]),
  };
}

export const isProse = (field: string) => field === "why" || field === "suggestion" || field === "example";
