import { spawnSync } from "node:child_process";

// A script, because npm's own way to set a variable differs between shells.
spawnSync(process.execPath, ["bin/outlay.js", "serve", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, OUTLAY_DEV: "1" },
});
