/** With JavaScript, a table lays out this many rows until the reader asks for all. */
export const rowsAtOnce = 500;
