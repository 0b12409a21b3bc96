import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import { tableText } from "@/cli/output/table";
import { armStudyTable, groupTable } from "@/lib/compare/tables";
import {
  checkSentence,
  comparisonLead,
  detectableSentence,
  lackOf,
  TYPICAL_NOTE,
  VERDICT_LABELS,
} from "@/lib/compare/wording";
import { countOf } from "@/lib/format/numbers";
import compare from "@/lib/reports/savings/compare";

export default reportCommand(compare, {
  examples: [
    "outlay compare usual lean",
    "outlay compare --split 2026-06-15 --lever compact-at-increments",
  ],
  before: catchUp,
  arguments: ["arm"],
  text(result) {
    const { arms, groups, leverChecks, per, warnings } = result;
    const lack = lackOf(result);
    if (lack) return `${lack}\nSee outlay tag --help, or compare around a day with --split.`;
    const sizes = arms.map(({ name, runs }) => `${name}: ${countOf(runs, "run")}`);
    return [
      `${comparisonLead(result)}\n${detectableSentence(result)}`,
      ...leverChecks.map(
        (check) => `${VERDICT_LABELS[check.verdict]}. ${checkSentence(check, per)}`,
      ),
      ...groups.map((group) => tableText(groupTable(group))),
      `${sizes.join("; ")}. ${TYPICAL_NOTE}`,
      arms.some(({ study }) => study.controllers > 0) && tableText(armStudyTable(result)),
      warnings.map(({ message }) => `Warning: ${message}`).join("\n"),
    ]
      .filter(Boolean)
      .join("\n\n");
  },
});
