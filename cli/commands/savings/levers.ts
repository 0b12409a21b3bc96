import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import levers from "@/lib/reports/savings/levers";

export default reportCommand(levers, {
  examples: ["outlay levers", "outlay levers --project settlement --since 2026-06-01"],
  before: catchUp,
});
