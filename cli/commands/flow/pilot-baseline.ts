import { reportCommand } from "@/cli/frame/report-command";
import baseline from "@/lib/reports/flow/pilot-baseline";

export default reportCommand(baseline, {
  examples: ["outlay pilot baseline --repo acme/api --path services/settlement"],
});
