import type { Sql, Store, Tables } from "../store";

export type AuditEntry = Omit<Tables["AuditEntry"], "id">;

/** Call it in the write that makes the change. */
export async function writeAudit(sql: Sql, entry: AuditEntry): Promise<void> {
  const last = await sql
    .selectFrom("AuditEntry")
    .select(({ fn }) => fn.max("id").as("id"))
    .executeTakeFirst();
  await sql
    .insertInto("AuditEntry")
    .values({ id: (last?.id ?? 0) + 1, ...entry })
    .execute();
}

/** The same store, whose first write to succeed also holds the entry. */
export function audited(store: Store, entry: AuditEntry): Store {
  let isLogged = false;
  async function logged<Result>(sql: Sql, work: Promise<Result>): Promise<Result> {
    const result = await work;
    if (!isLogged) await writeAudit(sql, entry);
    isLogged = true;
    return result;
  }
  return {
    ...store,
    write: (work) => store.write((transaction) => logged(transaction.sql, work(transaction))),
    writeEntities: (work) =>
      store.writeEntities((entities, sql) => logged(sql, work(entities, sql))),
  };
}

/** Newest first. */
export function readAudit(sql: Sql, { before, limit }: { before?: number; limit: number }) {
  const entries = sql.selectFrom("AuditEntry").selectAll().orderBy("id", "desc").limit(limit);
  return (before === undefined ? entries : entries.where("id", "<", before)).execute();
}
