export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** The first few names of a list, and how many more there are. */
export function some(names: string[], most = 8): string {
  const more = names.length - most;
  return more > 1 ? `${names.slice(0, most).join(", ")} and ${more.toLocaleString("en")} more` : names.join(", ");
}
