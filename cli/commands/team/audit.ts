import { reportCommand } from "@/cli/frame/report-command";
import audit from "@/lib/reports/team/audit";

export default reportCommand(audit, { examples: ["outlay team audit --limit 20"] });
