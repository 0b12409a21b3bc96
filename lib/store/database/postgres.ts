import pg from "pg";
import { messageOf, UserError } from "@/lib/errors/user-error";
import { describeLocation } from "../location";
import { type Connection, type Database, transact, WRITE_PATIENCE_MS } from "./database";
import { takeTurns } from "./turns";

/** The timeout frees the lock when its holder's machine vanishes without closing the connection. */
const TAKE_WRITE_LOCK = `SELECT
  set_config('idle_in_transaction_session_timeout', '${WRITE_PATIENCE_MS}', true),
  pg_advisory_xact_lock(hashtext('outlay.' || current_schema()))`;
/** By default a sum over a team's month spills to disk, and is compiled for longer than it runs. */
const BEGIN_SNAPSHOT = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL work_mem = '64MB'; SET LOCAL jit = off`;
const CONNECT_WAIT_MS = 30_000;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** PostgreSQL text cannot hold a NUL, and a label from a log can. */
function storable(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

/** Lost connections, exhausted resources and shutdowns pass; any other server error is ours. */
function isOutage(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || /^(08|53|57P)/.test(error.code ?? "");
}

export function connectToPostgres(url: string): Database {
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_WAIT_MS,
    allowExitOnIdle: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_WAIT_MS,
  });
  // A dropped connection also fails its query, which is where it is reported.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  const refuse = (error: unknown): never => {
    const reason = messageOf(error) || "the connection was refused";
    throw new UserError(`Cannot use ${describeLocation(url)}: ${reason}`, "unavailable");
  };
  const explain = (error: unknown) => (isOutage(error) ? refuse(error) : Promise.reject(error));

  async function connected<Result>(work: (connection: Connection) => Promise<Result>) {
    const client = await pool.connect().catch(refuse);
    try {
      return await work({
        async query(text, values) {
          const result = await client.query(text, values.map(storable)).catch(explain);
          return { rows: result.rows, changed: result.rowCount ?? 0 };
        },
        runScript: async (script) => void (await client.query(script).catch(explain)),
      });
    } finally {
      client.release();
    }
  }

  const inTransaction = <Result>(begin: string, work: (open: Connection) => Promise<Result>) =>
    connected((connection) => transact(connection, () => connection.runScript(begin), work));

  let prisma: ReturnType<typeof import("./postgres-prisma").prismaOnPostgres> | undefined;
  // Writers queue here, so that those who wait for the lock do not use up the pool.
  const writeTurn = takeTurns();
  return {
    dialect: "postgres",
    query: (text, values) => connected((connection) => connection.query(text, values)),
    snapshot: (work) => inTransaction(BEGIN_SNAPSHOT, work),
    write: (work) => writeTurn(() => inTransaction(`BEGIN; ${TAKE_WRITE_LOCK}`, work)),
    writeEntities: (work) =>
      writeTurn(async () => {
        prisma ??= (await import("./postgres-prisma")).prismaOnPostgres(url, TAKE_WRITE_LOCK);
        return prisma.write(work);
      }),
    close: () =>
      writeTurn(async () => {
        await prisma?.close();
        await pool.end();
      }),
  };
}
