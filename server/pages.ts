import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type createNext from "next";
import { UserError } from "@/lib/errors/user-error";

/** `npm run dev` compiles pages from the checkout as they change. */
export const isDevelopment = process.env.OUTLAY_DEV === "1";

/** Next's handler for the pages and the routes. */
export async function loadPages(port: number) {
  const root = process.env.OUTLAY_ROOT ?? process.cwd();
  const dir = isDevelopment ? root : join(root, "dist/web");
  Object.assign(process.env, {
    NODE_ENV: isDevelopment ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
  if (!isDevelopment) {
    const manifest = join(dir, ".next/required-server-files.json");
    if (!existsSync(manifest))
      throw new UserError("The dashboard is not built. Run `npm run build`.");
    // Standalone output has no next.config, and its own server.js passes the settings this way.
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(
      JSON.parse(readFileSync(manifest, "utf8")).config,
    );
  }
  const next: typeof createNext = createRequire(join(dir, "package.json"))("next");
  const app = next({ dir, dev: isDevelopment, hostname: "localhost", port, quiet: !isDevelopment });
  // Even when told to be quiet, Next says on stdout how long it took to read its settings.
  const { log } = console;
  if (!isDevelopment) console.log = () => {};
  await app.prepare().finally(() => Object.assign(console, { log }));
  return app.getRequestHandler();
}
