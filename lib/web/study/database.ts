/** SQLite, which is loaded only to read Zyzzyva's database. */
import startSqlite from "sql.js";
import wasmBinary from "sql.js/dist/sql-wasm-browser.wasm" with { type: "bytes" };
import { WordlinkError } from "wordlink";
import type { Query } from "wordlink/quiz";

const NO_SQLITE =
  "A database cannot be read here, since WebAssembly is not allowed. Make a cards " +
  "file of it in another browser, or with the command’s quiz, and open that.";

/** Queries a copy of a database, in memory. */
export async function queryOn(bytes: Uint8Array): Promise<Query> {
  const { Database } = await startSqlite({ wasmBinary }).catch(() => {
    throw new WordlinkError(NO_SQLITE);
  });
  return (sql) => {
    const database = new Database(bytes);
    try {
      const statement = database.prepare(sql);
      const rows: ReturnType<Query> = [];
      while (statement.step()) rows.push(statement.getAsObject());
      return rows;
    } finally {
      database.close();
    }
  };
}
