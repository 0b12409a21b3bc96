import { reportCommand } from "@/cli/frame/report-command";
import rewrite from "@/lib/reports/flow/rewrite";

export default reportCommand(rewrite, {
  examples: [
    "outlay pilot rewrite --maintenance-now 400000 --maintenance-after 150000 --transition-cost 600000 --cutover-probability 0.1 --cutover-loss 1000000 --funded shadow",
  ],
});
