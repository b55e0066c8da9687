import type { Paper } from "../kdp.ts";

/** What shapes a paperback's cover, besides the book itself. */
export interface CoverOptions {
  /** The paper of the book's pages, which sets the width of the spine. Default `white`. */
  paper?: Paper;
  /** Plain text for the back, with an empty line between paragraphs. Default: what the book holds. */
  blurb?: string;
  /** A hex colour such as `#0b6e4f`, or a name from CSS such as `teal`. Default: a deep blue. */
  coverColor?: string;
  /** A PNG or JPEG for the front, of up to 64 MiB. */
  coverImage?: Uint8Array;
  /** The book's pages, as `onPageCount` told them. Default: it is laid out to count them. */
  pageCount?: number;
}
