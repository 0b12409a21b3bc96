import { reportCommand } from "@/cli/frame/report-command";
import { gateSentence } from "@/lib/flow/state";
import { formatAgo } from "@/lib/format/dates";
import { formatCount } from "@/lib/format/numbers";
import gate from "@/lib/reports/flow/gate";

export default reportCommand(gate, {
  examples: ["outlay gate --repo acme/api && ./dispatch-agents.sh"],
  text(answer) {
    const { reasons, mustClear, queued, queueLimit, overdue, divergence, refreshedAt } = answer;
    const limit = queueLimit === null ? "no recent reviewers" : `limit ${formatCount(queueLimit)}`;
    return [
      gateSentence(answer),
      ...reasons.map((reason) => `  ${reason}`),
      ...(mustClear.length > 0 ? ["To clear it:", ...mustClear.map((step) => `  ${step}`)] : []),
      `Queued: ${formatCount(queued)} (${limit}). Overdue: ${formatCount(overdue)}.`,
      `Last sync or import: ${formatAgo(refreshedAt, Date.now())}. A change last opened or ended ${formatAgo(answer.lastActivityAt, Date.now())}.`,
      ...(divergence.disabled ? [divergence.disabled] : []),
    ].join("\n");
  },
  saysNo: ({ decision }) => decision === "pause",
});
