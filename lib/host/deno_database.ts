import { DatabaseSync } from "node:sqlite";

/** Queries a copy of an SQLite database, since even to open the file itself may change it. */
export function queryCopy(bytes: Uint8Array, sql: string): Record<string, unknown>[] {
  const folder = Deno.makeTempDirSync({ prefix: "wordlink-" });
  let database: DatabaseSync | undefined;
  try {
    Deno.writeFileSync(`${folder}/copy.db`, bytes);
    database = new DatabaseSync(`${folder}/copy.db`);
    return database.prepare(sql).all() as Record<string, unknown>[];
  } finally {
    database?.close();
    Deno.removeSync(folder, { recursive: true });
  }
}
