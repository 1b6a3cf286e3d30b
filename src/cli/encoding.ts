/** Whether text read as UTF-8 was UTF-16, in which no code would be found. */
export const isUtf16 = (text: string) => /^\uFFFD{2}.?\0/su.test(text);
