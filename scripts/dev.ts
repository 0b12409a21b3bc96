import { spawnSync } from "node:child_process";

// Next recompiles a page as it changes, and tsx restarts the server when the API's code does.
const watch = ["node_modules/tsx/dist/cli.mjs", "watch", "--exclude", ".next/**"];
spawnSync(process.execPath, [...watch, "cli/main.ts", "serve", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, OUTLAY_DEV: "1" },
});
