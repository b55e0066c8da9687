/** The end of a line in a file from any system. */
export const LINE_BREAK = /\r\n|\n|\r/;
