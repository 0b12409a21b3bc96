import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { portField, runDashboard } from "./dashboard";

export default defineCommand({
  summary: "Serve the dashboard and its API, importing nothing",
  examples: ["outlay serve --port 8080"],
  input: z.object({ port: portField }),
  async run(input) {
    await withStore((store) => runDashboard(store, input));
    process.exit();
  },
});
