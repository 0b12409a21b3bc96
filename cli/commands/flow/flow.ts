import { reportCommand } from "@/cli/frame/report-command";
import flow from "@/lib/reports/flow/flow";

export default reportCommand(flow, {
  examples: [
    "outlay flow --repo acme/api",
    "outlay flow --repo acme/api --as-of 2026-04-11T00:00:00Z --table diagram --csv",
  ],
});
