import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PEER = "ccusage@20.0.24";

/** The path of ccusage's command. It is installed apart, since only benchmarks need it. */
export function installPeer(): string {
  const prefix = join(tmpdir(), "outlay-bench", PEER);
  const command = join(prefix, "node_modules", ".bin", "ccusage");
  if (!existsSync(command)) execFileSync("npm", ["install", "--silent", "--prefix", prefix, PEER]);
  return command;
}
