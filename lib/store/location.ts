import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { UserError } from "@/lib/errors/user-error";

export function dataFolder(): string {
  const chosen = process.env.OUTLAY_HOME || envPaths("outlay", { suffix: "" }).data;
  return resolve(chosen);
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

/** A PostgreSQL URL, or the path of a SQLite file. */
export function storeLocation(): string {
  const url = process.env.OUTLAY_DATABASE_URL;
  if (!url) return join(dataFolder(), "outlay.db");
  if (isPostgres(url)) return url;
  throw new UserError("OUTLAY_DATABASE_URL must start with postgres:// or postgresql://");
}

/** The location without its credentials, for messages. */
export function describeLocation(location: string): string {
  if (!isPostgres(location)) return location;
  const url = URL.parse(location);
  return url ? `${url.protocol}//${url.host}${url.pathname}` : "OUTLAY_DATABASE_URL";
}
