import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import whatif from "@/lib/reports/savings/whatif";

export default reportCommand(whatif, {
  examples: [
    "outlay whatif --lever briefs-by-reference --lever compact-at-increments",
    "outlay whatif --lever rollover=150k --role solo",
    "outlay whatif --lever model:reviewer=claude-sonnet-4-6",
  ],
  before: catchUp,
});
