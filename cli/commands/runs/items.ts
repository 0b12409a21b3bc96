import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import items from "@/lib/reports/runs/items";

export default reportCommand(items, {
  examples: ["outlay items 3f2a9c1e", "outlay items 3f2a9c1e --calls 12-30"],
  arguments: ["run"],
  before: catchUp,
});
