import { reportCommand } from "@/cli/frame/report-command";
import { csvOf } from "@/lib/format/csv";
import template, { templateTable } from "@/lib/reports/changes/template";

export default reportCommand(template, {
  examples: ["outlay changes template --out changes.csv"],
  text: (rows) => csvOf(templateTable(rows)).replaceAll("\r", "").trimEnd(),
});
