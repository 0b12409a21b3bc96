import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import type { DiffTarget, SchemaEngine } from "@prisma/schema-engine-wasm";
import type { Dialect } from "@/lib/store/database/database";
import { schemaFor } from "./schema";

interface Bindings extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  SchemaEngine: typeof SchemaEngine;
}

// Prisma's CLI would download a native engine for this; the WASM one comes from npm.
const bindingsUrl = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
const bindings: Bindings = await import(bindingsUrl);
const wasm = readFileSync(fileURLToPath(new URL("schema_engine_bg.wasm", bindingsUrl)));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

/** Comparing two schemas needs no server, but the engine insists on a connection. */
function unconnectedPostgres(): SqlMigrationAwareDriverAdapterFactory {
  const identity = { provider: "postgres", adapterName: "unconnected" } as const;
  const connect = async () => ({
    ...identity,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    startTransaction: () => Promise.reject(new Error("Not connected")),
    dispose: async () => {},
    getConnectionInfo: () => ({ supportsRelationJoins: true }),
  });
  return { ...identity, connect, connectToShadowDb: connect };
}

/** Prisma cannot say WITHOUT ROWID, which halves a table that is mostly its key. */
function withoutRowids(script: string, schema: string): string {
  const marked = [...schema.matchAll(/@withoutRowid\nmodel (\w+)/g)].map(([, name]) => name);
  return script.replace(/CREATE TABLE "(?:new_)?(\w+)" \([^;]*\);/g, (statement, name) =>
    marked.includes(name) ? statement.replace(/;$/, " WITHOUT ROWID;") : statement,
  );
}

/** The SQL that leads from one schema to another. It is empty when they agree. */
export async function migrationSql(dialect: Dialect, from: string | undefined, to: string) {
  const side = (schema: string | undefined): DiffTarget =>
    schema === undefined
      ? { tag: "empty" }
      : {
          tag: "schemaDatamodel",
          files: [{ path: "schema.prisma", content: schemaFor(dialect, schema) }],
        };
  const factory =
    dialect === "sqlite" ? new PrismaLibSql({ url: ":memory:" }) : unconnectedPostgres();
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schemaFor(dialect, to)]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(factory),
  );
  const { stdout, exitCode } = await engine.diff({
    from: side(from),
    to: side(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (exitCode === 0 || !stdout) return "";
  if (dialect === "sqlite") return withoutRowids(stdout, to);
  // Tables go in whichever schema the connection names.
  return stdout.replace(/-- CreateSchema\n.*\n+/, "");
}
