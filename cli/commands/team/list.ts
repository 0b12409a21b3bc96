import { reportCommand } from "@/cli/frame/report-command";
import list from "@/lib/reports/team/list";

export default reportCommand(list, { examples: ["outlay team list"] });
