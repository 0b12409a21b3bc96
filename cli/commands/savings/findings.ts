import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { amountText, findingsLead, OVERLAP_NOTE, placesText } from "@/lib/findings/wording";
import { countOf, formatCount } from "@/lib/format/numbers";
import findings from "@/lib/reports/savings/findings";

const SHOWN = 20;
const PLACES = 2;
const INDENT = " ".repeat(14);

export default reportCommand(findings, {
  examples: ["outlay findings", "outlay findings --kind cache-loss --since 2026-06-01 --limit 50"],
  before: catchUp,
  textDefaults: { limit: SHOWN },
  text(result) {
    if (result.count === 0) return findingsLead([]);
    const shown = result.findings;
    const groups = result.kinds.map((sum) => {
      const { label, explanation, lever } = FINDING_TERMS[sum.kind];
      const own = shown.filter(({ kind }) => kind === sum.kind);
      return [
        `${label} (${sum.kind}): ${amountText(sum)} in ${countOf(sum.runs, "run")}`,
        `  ${explanation}`,
        `  Remedy: ${sum.remedy}`,
        ...(lever ? [`  Replay: outlay whatif --lever ${lever}`] : []),
        ...own.flatMap((finding) => [
          `  ${amountText(finding).padStart(10)}  ${finding.run}  ${finding.summary}`,
          INDENT + placesText(finding, PLACES),
          ...(finding.remedy === sum.remedy ? [] : [INDENT + finding.remedy]),
        ]),
      ].join("\n");
    });
    const count = `The ${formatCount(shown.length)} largest of ${countOf(result.count, "finding")} are listed.`;
    const notes = [...(shown.length < result.count ? [count] : []), OVERLAP_NOTE];
    return [findingsLead(result.kinds), ...groups, notes.join(" ")].join("\n\n");
  },
});
