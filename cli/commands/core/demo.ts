import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { warn } from "@/cli/output/print";
import { withScratch } from "@/ingest/files/scratch";
import { openField, portField, runDashboard, STOP_EVENTS } from "./dashboard";

export default defineCommand({
  summary: "Serve the dashboard on generated data, kept apart from yours",
  examples: ["outlay demo"],
  input: z.object({ port: portField, open: openField }),
  run: (options) =>
    withScratch(async (scratch) => {
      // Nothing here is worth keeping, so it stops at once, even while it is being filled.
      for (const event of STOP_EVENTS) process.on(event, () => process.exit());
      const folder = scratch();
      process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
      warn("Generating a team's logs, and importing them…");
      const { seedDemo } = await import("@/demo");
      await withStore(
        async (store) => {
          await seedDemo(store, Date.now());
          await runDashboard(store, { ...options, isDemo: true });
        },
        join(folder, "outlay.db"),
      );
    }),
});
