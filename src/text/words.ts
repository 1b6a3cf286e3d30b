/** The words of a name or a label in lower case: "HTTPStatus_code" has http, status and code. */
export const nameWords = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const capitalised = (text: string) => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
