import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WEB = "dist/web";
const MANIFEST = join(WEB, ".next/required-server-files.json");
// Outlay has its own server and resizes no images, and sharp's binary suits only this machine.
const UNUSED = ["server.js", "node_modules/sharp", "node_modules/@img"];

// Next would otherwise trace the last build into this one.
rmSync(WEB, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
});
renameSync(".next/standalone", WEB);
cpSync(".next/static", join(WEB, ".next/static"), { recursive: true });

// Next copies the checkout's secrets, its path and a package.json whose `files` would mislead npm.
const secrets = readdirSync(WEB).filter((name) => name.startsWith(".env"));
for (const name of [...UNUSED, ...secrets])
  rmSync(join(WEB, name), { recursive: true, force: true });
writeFileSync(
  MANIFEST,
  readFileSync(MANIFEST, "utf8").replaceAll(JSON.stringify(process.cwd()), '"."'),
);
writeFileSync(join(WEB, "package.json"), '{ "type": "module" }\n');
