/**
 * A workbook is a zip file of XML *parts*. They may have any names, and are found by *links*:
 * `_rels/.rels` leads to the workbook part, and that part's own `.rels` file to its sheets, strings
 * and styles. The parser knows only the usual names, so it is handed a package that has those.
 *
 * @module
 */
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { concatBytes, toBytes, toText } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_LIST_BYTES } from "../../../base/limits.ts";
import { SheetXml, withoutCdata } from "./sheet_xml.ts";

/** Input is unpacked in pieces this small, so that none can unpack to a huge size at once. */
const PIECE = 4096;
const LINK_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const USUAL_WORKBOOK = "xl/workbook.xml";

/** What the parser does not tell of a tab. A chart has no `xml`. */
export interface Tab {
  isHidden: boolean;
  xml?: SheetXml;
}

interface Link {
  id: string;
  /** The last word of its type, such as `worksheet`. */
  kind: string;
  path: string;
}

/** The workbook's tabs, and a package for the parser with only what bears on their cells. */
export function repack(bytes: Uint8Array): { tabs: Tab[]; zip: Uint8Array } {
  const archive = new Archive(bytes);
  const linkFiles = archive.unpack(archive.paths.filter((path) => path.endsWith(".rels")));
  const main = linksOf("", linkFiles).find(({ kind }) => kind === "officeDocument")?.path ??
    USUAL_WORKBOOK;
  const links = linksOf(main, linkFiles);
  const sheetLinks = links.filter(({ kind }) => kind === "worksheet");
  const sheets = new Map(sheetLinks.map(({ path }) => [path, new SheetXml()]));
  const shared = ["sharedStrings", "styles"].map((name) => ({
    name,
    path: links.find(({ kind }) => kind === name)?.path ?? pathOf(`xl/${name}.xml`),
  }));
  const parts = archive.unpack([main, ...shared.map(({ path }) => path), ...sheets.keys()], sheets);

  const workbook = toText(parts.get(main)!).replace(/(\sdate1904\s*=\s*)["']true["']/, '$1"1"');
  const files: Record<string, Uint8Array> = { [USUAL_WORKBOOK]: toBytes(workbook) };
  for (const { name, path } of shared) {
    if (parts.has(path)) files[`xl/${name}.xml`] = toBytes(withoutCdata(toText(parts.get(path)!)));
  }
  const numbers = new Map(Array.from(sheets.keys(), (path, i) => [path, i]));
  for (const [path, i] of numbers) if (parts.has(path)) files[`xl/${i}.xml`] = parts.get(path)!;
  const newLinks = sheetLinks.map(({ id, path }) =>
    `<Relationship Id="${id}" Type="${LINK_TYPES}/worksheet" Target="${numbers.get(path)}.xml"/>`
  );
  files["xl/_rels/workbook.xml.rels"] = toBytes(
    `<Relationships>${newLinks.join("")}</Relationships>`,
  );

  const sheetOfLink = new Map(sheetLinks.map(({ id, path }) => [id, sheets.get(path)]));
  const tabs = tagsOf(workbook, "sheet").map((tag) => ({
    isHidden: /hidden/i.test(attributeOf(tag, "state")),
    xml: sheetOfLink.get(attributeOf(tag, "id")),
  }));
  if (tabs.length === 0 || links.length === 0) throw new Error("There is no sheet.");
  return { tabs, zip: zipSync(files, { level: 0 }) };
}

function tagsOf(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
}

function attributeOf(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
}

/** The one form of a part's name, which is a URL from another part, in any letter case. */
function pathOf(name: string, from = ""): string {
  return new URL(name.replaceAll("\\", "/"), `part:/${from}`).pathname.slice(1).toLowerCase();
}

/** The links of a part, or for "" those of the whole package. */
function linksOf(part: string, linkFiles: Map<string, Uint8Array>): Link[] {
  const name = part.slice(part.lastIndexOf("/") + 1);
  const file = linkFiles.get(pathOf(`_rels/${name}.rels`, part));
  return tagsOf(file ? toText(file) : "", "Relationship")
    .filter((tag) => attributeOf(tag, "TargetMode") !== "External")
    .map((tag) => ({
      id: attributeOf(tag, "Id"),
      kind: attributeOf(tag, "Type").split("/").at(-1)!,
      path: pathOf(attributeOf(tag, "Target"), part),
    }));
}

/** A zip file. The limit is checked on the sizes that it claims, so a larger part is an error. */
class Archive {
  readonly #bytes: Uint8Array;
  readonly #sizes = new Map<string, number>();
  #unpackedBytes = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        this.#sizes.set(pathOf(name), originalSize);
        return false;
      },
    });
  }

  get paths(): string[] {
    return [...this.#sizes.keys()];
  }

  /** Those of the parts that it has. A part in `sheets` passes through that as it is unpacked. */
  unpack(paths: string[], sheets?: Map<string, SheetXml>): Map<string, Uint8Array> {
    const wanted = new Set(paths.filter((path) => this.#sizes.has(path)));
    for (const path of wanted) this.#unpackedBytes += this.#sizes.get(path)!;
    if (this.#unpackedBytes > MAX_LIST_BYTES) {
      const said = "The workbook is over the limit of 256 MiB, unpacked. Split it up.";
      throw refusal("over-limit", said);
    }
    const parts = new Map<string, Uint8Array>();
    const unzip = new Unzip((file) => {
      const path = pathOf(file.name);
      if (!wanted.has(path)) return;
      let left = this.#sizes.get(path)!;
      const decoder = new TextDecoder();
      const sheet = sheets?.get(path);
      const pieces: Uint8Array[] = [];
      file.ondata = (error, piece, isLast) => {
        if (error) throw error;
        left -= piece.length;
        if (left < 0 || (isLast && left > 0)) throw new Error("A part has the wrong size.");
        if (sheet) sheet.push(decoder.decode(piece, { stream: !isLast }));
        else pieces.push(piece);
        if (!isLast) return;
        parts.set(path, sheet?.finish() ?? concatBytes(pieces));
        wanted.delete(path);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    const bytes = this.#bytes;
    for (let at = 0; at < bytes.length && wanted.size > 0; at += PIECE) {
      unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    }
    if (wanted.size > 0) throw new Error("A part is missing.");
    return parts;
  }
}
