/** A function that works each answer out once. It forgets them all at `most`, so its memory is bounded. */
export function remembered<T>(work: (text: string) => T, most = 2000): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as T;
    if (answers.size === most) answers.clear();
    // A slice would keep the whole of its parent string alive.
    const own = ` ${text}`.slice(1);
    const answer = work(own);
    answers.set(own, answer);
    return answer;
  };
}
