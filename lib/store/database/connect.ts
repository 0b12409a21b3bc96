import { isPostgres } from "../location";
import type { Database } from "./database";

export async function connect(location: string): Promise<Database> {
  if (isPostgres(location)) return (await import("./postgres")).connectToPostgres(location);
  return (await import("./sqlite")).connectToSqlite(location);
}
