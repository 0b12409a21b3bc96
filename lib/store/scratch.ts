import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "./database/connect";
import type { Dialect } from "./database/database";

function testServer(): string {
  return process.env.OUTLAY_TEST_DATABASE_URL ?? "";
}

/** PostgreSQL is tested where OUTLAY_TEST_DATABASE_URL names a server. */
export function testedDialects(): Dialect[] {
  return testServer() ? ["sqlite", "postgres"] : ["sqlite"];
}

async function onTestServer(statement: string): Promise<void> {
  const database = await connect(testServer());
  await database.query(statement, []).finally(database.close);
}

/** A place for a new, empty store, for tests and benchmarks. */
export async function scratchLocation(dialect: Dialect) {
  if (dialect === "sqlite") {
    const folder = await mkdtemp(join(tmpdir(), "outlay-test-"));
    const remove = () => rm(folder, { recursive: true, force: true });
    return { location: join(folder, "outlay.db"), remove };
  }
  const name = `outlay_test_${randomBytes(8).toString("hex")}`;
  await onTestServer(`CREATE DATABASE ${name}`);
  const url = new URL(testServer());
  url.pathname = name;
  return { location: url.href, remove: () => onTestServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}
