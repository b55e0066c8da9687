/** The largest word list, unpacked. */
export const MAX_LIST_BYTES: number = 256 * 1024 * 1024;
export const MAX_ENTRY_LETTERS = 100;
/** Room for 100 letters of ten combining marks each. */
export const MAX_ENTRY_BYTES = 4096;
export const MAX_LINE_BYTES = 64 * 1024;
export const MAX_RACK_TILES = 21;
export const MAX_PHRASE_LETTERS = 60;
export const MAX_GRID_SIDE = 200;
export const MAX_PUZZLE_WORDS = 2000;
export const MAX_CROSSWORD_WORDS = 500;
/** The largest `.puz` or ipuz file. An ipuz file may have pictures in it. */
export const MAX_CROSSWORD_FILE_BYTES: number = 8 * 1024 * 1024;
export const MAX_PUZZLES_PER_RUN = 1_000_000;
/** The most puzzles in one PDF, or on one page to play on. */
export const MAX_PUZZLES_PER_DOCUMENT = 2000;
/** What a link holds, unpacked. */
export const MAX_PACKED_BYTES = 1024 * 1024;
export const MAX_JSON_DEPTH = 100;
/** The most people in one game of Word Link. */
export const MAX_PEOPLE = 8;
export const MAX_LINK_LETTERS = 10;
/** A day. Timers go wrong after 24 of them. */
export const MAX_CLOCK_SECONDS = 86_400;
export const MAX_PRINTED_CLUE = 1000;
export const MAX_FRONT_LETTERS = 100_000;
export const MAX_BLURB_LETTERS = 20_000;
export const MAX_FONT_BYTES = 64 * 1024 * 1024;
export const MAX_PICTURE_BYTES = 64 * 1024 * 1024;
/** A PNG is unpacked, at up to 8 bytes a pixel. Letter paper at 600 dpi has 35 million. */
export const MAX_PNG_PIXELS = 50_000_000;
export const MAX_BOARD_SIDE = 25;
export const MAX_BOARD_RACK = 10;
export const MAX_THREADS = 64;
export const MAX_TRIALS = 10_000_000;
export const MAX_GAME_BYTES = 1024 * 1024;
/** The largest file of positions: some 100,000 lines of CGP. From a pipe there may be any number. */
export const MAX_BOARD_FILE_BYTES: number = 16 * 1024 * 1024;
/** The largest cards file. */
export const MAX_CARDS_BYTES: number = 256 * 1024 * 1024;
/** Of a pattern to fill. */
export const MAX_DENSE_SIDE = 25;
