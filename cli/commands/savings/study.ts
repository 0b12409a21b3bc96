import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import { tableText } from "@/cli/output/table";
import study from "@/lib/reports/savings/study";
import { studyLead } from "@/lib/study/measures";
import { roleContextTable, studyTable } from "@/lib/study/tables";

export default reportCommand(study, {
  examples: ["outlay study", "outlay study --since 2026-06-01 --out study.html"],
  before: catchUp,
  text: (result) =>
    [
      result.controllers > 0 ? tableText(studyTable(result)) : studyLead(result),
      tableText({
        ...roleContextTable(result),
        lead: "Each role's median window, in tokens:",
        notes: [
          "For one file with the top findings and levers, run: outlay study --out study.html",
        ],
      }),
    ].join("\n\n"),
});
