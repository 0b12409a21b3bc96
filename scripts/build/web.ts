import { execFileSync } from "node:child_process";
import { cpSync, renameSync, rmSync } from "node:fs";

// Next would otherwise trace the last build into this one.
rmSync("dist/web", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
});
renameSync(".next/standalone", "dist/web");
cpSync(".next/static", "dist/web/.next/static", { recursive: true });
