import { sql as raw } from "kysely";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { SMALLEST_GRAIN } from "./ledger/grains";
import type { Sql, Store } from "./store";

/** How many of a source's newest files are looked at for signs of a changed format. */
const NEWEST_FILES = 10;

export async function countStaleSessions(sql: Sql): Promise<number> {
  const { sessions } = await sql
    .selectFrom("Session")
    .select(({ fn }) => fn.countAll<number>().as("sessions"))
    .where("stale", ">", 0)
    .executeTakeFirstOrThrow();
  return sessions;
}

/** The first and last quarter hour with a call. */
export async function readSpan(sql: Sql) {
  const edge = async (direction: "asc" | "desc") => {
    const slices = sql.selectFrom("Slice").select("quarter").orderBy("quarter", direction);
    return (await slices.limit(1).executeTakeFirst())?.quarter;
  };
  return { first: await edge("asc"), last: await edge("desc") };
}

/** The last quarter hour with a call that starts before this instant. */
export async function readLastQuarterBefore(sql: Sql, instant: number) {
  const slices = sql.selectFrom("Slice").select("quarter").where("quarter", "<", instant);
  return (await slices.orderBy("quarter", "desc").limit(1).executeTakeFirst())?.quarter;
}

export async function countCalls(sql: Sql): Promise<number> {
  const { calls } = await sql
    .selectFrom("RollUp")
    .select(({ fn }) => fn.sum<number | null>("calls").as("calls"))
    .where("kind", "=", SMALLEST_GRAIN.monthKind)
    .executeTakeFirstOrThrow();
  return calls ?? 0;
}

export async function readFilesBySource(sql: Sql) {
  const sources = await sql
    .selectFrom("LogFile")
    .select(({ fn }) => ["source", fn.countAll<number>().as("files")])
    .where("source", "is not", null)
    .groupBy("source")
    .orderBy("source")
    .execute();
  return sources.map(({ source, files }) => ({ source: source as SourceName, files }));
}

/** Whether a source's newest files hold no calls. A file in its folders may not even be recognised. */
export async function hasGoneQuiet(sql: Sql, source: SourceName, folders: readonly string[]) {
  const newest = await sql
    .selectFrom("LogFile")
    .select("calls")
    .where((file) =>
      file.or([
        file("source", "=", source),
        ...folders.map((folder) =>
          file.and([
            file("problem", "is not", null),
            file(raw`substr("path", 1, length(cast(${folder} as text)))`, "=", folder),
          ]),
        ),
      ]),
    )
    .orderBy("changedAt", "desc")
    .limit(NEWEST_FILES)
    .execute();
  return newest.length > 0 && newest.every(({ calls }) => calls === 0);
}

export async function readFileProblems(sql: Sql, most: number) {
  const troubled = sql.selectFrom("LogFile").where("problem", "is not", null);
  const { count } = await troubled
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  const files = await troubled
    .select(["path", "problem", "skippedLines"])
    .orderBy("changedAt", "desc")
    .orderBy("path")
    .limit(most)
    .execute();
  return { count, files };
}

/** Checks that the roll-up still equals the slices that it sums. */
export async function checkStore({ dialect, snapshot }: Store) {
  const sizeQuery =
    dialect === "sqlite"
      ? raw<{ bytes: number }>`select page_count * page_size as bytes
          from pragma_page_count, pragma_page_size`
      : raw<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
  return snapshot(async (sql) => {
    const slices = await sql
      .selectFrom("Slice")
      .select(({ fn }) => fn.sum<number | null>("calls").as("calls"))
      .executeTakeFirstOrThrow();
    const calls = await countCalls(sql);
    return {
      bytes: (await sizeQuery.execute(sql)).rows[0]?.bytes ?? 0,
      calls,
      staleSessions: await countStaleSessions(sql),
      consistent: calls === (slices.calls ?? 0),
    };
  });
}
