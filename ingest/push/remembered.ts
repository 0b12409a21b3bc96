import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { dataFolder } from "@/lib/store/location";

const serverSchema = z.object({ token: z.string().optional(), exclude: z.array(z.string()) });
type Remembered = z.output<typeof serverSchema>;

/** Apart from the store, so that no backup carries a token. */
const pathOfFile = () => join(dataFolder(), "push.json");

function readAll(): Record<string, Remembered> {
  const path = pathOfFile();
  if (!existsSync(path)) return {};
  try {
    return z.record(z.string(), serverSchema).parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    throw new UserError(`${path} is damaged. Delete it, and give the token and --exclude again.`);
  }
}

/**
 * The token and the exclusions that earlier pushes to this server used. A new address may be an old
 * server that has moved, so it starts with every exclusion.
 */
export function rememberedFor({ origin }: URL): Remembered {
  const all = readAll();
  const everyExclusion = Object.values(all).flatMap(({ exclude }) => exclude);
  return all[origin] ?? { exclude: [...new Set(everyExclusion)] };
}

export function remember(url: URL, changes: Partial<Remembered>): void {
  const all = { ...readAll(), [url.origin]: { ...rememberedFor(url), ...changes } };
  const draft = `${pathOfFile()}.${process.pid}`;
  mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${JSON.stringify(all, null, 2)}\n`, { mode: 0o600 });
  renameSync(draft, pathOfFile());
}
