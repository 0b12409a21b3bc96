import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { warn } from "@/cli/output/print";
import { openField, portField, runDashboard, STOP_EVENTS } from "./dashboard";

export default defineCommand({
  summary: "Serve the dashboard on generated data, kept apart from yours",
  examples: ["outlay demo"],
  input: z.object({ port: portField, open: openField }),
  async run(options) {
    const folder = mkdtempSync(join(tmpdir(), "outlay-demo-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    // Left to Node, Ctrl+C would end the process without that.
    for (const event of STOP_EVENTS) process.on(event, () => process.exit());
    warn("Generating a team's logs, and importing them…");
    const { seedDemo } = await import("@/demo");
    await withStore(
      async (store) => {
        await seedDemo(store, Date.now());
        await runDashboard(store, { ...options, isDemo: true });
      },
      join(folder, "outlay.db"),
    );
    process.exit();
  },
});
