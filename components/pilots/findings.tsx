import { Notice } from "@/components/ui/notice";
import { Answer } from "@/components/ui/page";
import { TONE_TEXT } from "@/components/ui/tone";
import { formatRange } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import { verdictLabel } from "@/lib/pilot/labels";
import { type PilotStatus, VERDICT_TONES } from "./verdict";

function periodsOf({ terms, repo, baseline, trial }: PilotStatus): string {
  const before = terms.baseline
    ? `${formatRange(terms.baseline.from, terms.baseline.to)}, ${countOf(baseline.changes, "change")}`
    : "typed";
  const place = terms.paths.length > 0 ? `${terms.paths.join(", ")} in ${repo}` : repo;
  return `${place}. Baseline: ${before}. Trial: ${formatRange(terms.trial.from, terms.trial.to)}, ${countOf(trial.changes, "change")}.`;
}

/** The verdict, and what led to it. */
export function Findings({ status }: { status: PilotStatus }) {
  const { verdict, summary, reasons, dataWarning, amendments } = status;
  return (
    <div className="flex flex-col gap-2">
      <Answer>
        <span
          className={`mr-1 font-semibold text-2xl tracking-tight ${TONE_TEXT[VERDICT_TONES[verdict]]}`}
        >
          {verdictLabel(status)}.
        </span>{" "}
        <strong>{summary}</strong>
      </Answer>
      <ul className="list-disc pl-5 empty:hidden">
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <p className="text-muted">
        {periodsOf(status)}
        {amendments.length > 0 &&
          ` The terms were amended ${amendments.length === 1 ? "once" : countOf(amendments.length, "time")}.`}
      </p>
      {dataWarning && <Notice tone="warn">{dataWarning}</Notice>}
    </div>
  );
}

export function Caveats({ status }: { status: PilotStatus }) {
  return (
    <ul className="list-disc pl-5 text-muted">
      {status.caveats.map((caveat) => (
        <li key={caveat}>{caveat}</li>
      ))}
    </ul>
  );
}
