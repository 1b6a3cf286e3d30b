export const oneLine = (value: string) => value.replace(/[\s\p{Cc}]+/gu, " ").trim();

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
