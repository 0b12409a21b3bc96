import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { toggle } from "@/lib/reports/fields";
import { serverUrlField } from "@/lib/team/server-url";
import { portField, runDashboard } from "./dashboard";

export default defineCommand({
  summary: "Serve the dashboard and its API, importing nothing",
  examples: [
    "outlay serve --port 8080",
    "outlay serve --host 0.0.0.0 --url https://outlay.example.com",
  ],
  input: z.object({
    host: z
      .string()
      .trim()
      .min(1)
      .default("127.0.0.1")
      .describe("The address to listen on. Any but loopback turns accounts on"),
    port: portField,
    accounts: toggle.describe("Have people sign in, as a server behind a proxy must"),
    url: serverUrlField
      .optional()
      .describe("Where people reach the server through a proxy. It turns accounts on"),
  }),
  async run({ url, ...options }) {
    await withStore((store) => runDashboard(store, { ...options, publicUrl: url }));
    process.exit();
  },
});
