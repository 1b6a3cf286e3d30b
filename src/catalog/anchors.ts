const mostWords = 16;

/**
 * What could be the code in a heading's anchor, the longest first: any start of "e100-file-not-found", and any later
 * run of words with a digit or an underscore in it, as in "file-not-found-e100".
 */
export function namesInAnchor(anchor: string): string[] {
  const words = anchor.split("-").slice(0, mostWords);
  return words.flatMap((_, from) => {
    const runs = words.slice(from).map((_, last) => words.slice(from, from + last + 1).join("-"));
    return runs.reverse().filter((run) => !from || /\d\d|_/.test(run));
  });
}
