import * as z from "zod";
import { catchUp } from "@/cli/frame/catch-up";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { warn } from "@/cli/output/print";
import { followLogs } from "@/ingest/follow";
import { openField, portField, runDashboard } from "./dashboard";

export default defineCommand({
  summary: "Import this machine's agent logs, open the dashboard, and follow the logs",
  examples: ["outlay", "outlay --no-open --port 8080"],
  input: z.object({ port: portField, open: openField }),
  async run(options) {
    await withStore(async (store) => {
      await catchUp(store);
      const stopFollowing = followLogs(store, warn);
      await runDashboard(store, options).finally(stopFollowing);
    });
    process.exit();
  },
});
