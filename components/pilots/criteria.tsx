import clsx from "clsx";
import { reportUrl } from "@/components/data/use-report";
import { Badge, BasisBadge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { CsvLink } from "@/components/ui/csv-link";
import { Explain } from "@/components/ui/explain";
import { TONE_TEXT, type Tone } from "@/components/ui/tone";
import { formatCell, formatDecimal } from "@/lib/format/numbers";
import { CRITERION_TERMS, OUTCOME_LABELS } from "@/lib/pilot/labels";
import type { Criterion } from "@/lib/pilot/rule";
import {
  criterionSentence,
  formatContrast,
  formatInterval,
  requirementOf,
} from "@/lib/pilot/wording";
import { intervalScale } from "./interval-scale";
import { OUTCOME_TONES, type PilotStatus } from "./verdict";

interface RowProps {
  criterion: Criterion;
  tone: Tone;
}

function IntervalPlot({ criterion, tone }: RowProps) {
  const { interval, strictInterval, threshold, unchanged, stop, expand, whyUnknown } = criterion;
  if (!interval) return <p className="text-muted first-letter:uppercase">{whyUnknown}.</p>;
  const place = intervalScale(criterion);
  const across = (low: number, high: number) => ({
    left: `${place(low)}%`,
    right: `${100 - place(high)}%`,
  });
  const level = "absolute top-1/2 -translate-y-1/2 rounded-full bg-current";
  return (
    <div
      role="img"
      aria-label={criterionSentence(criterion)}
      className={clsx("relative h-7 rounded bg-sunken", TONE_TEXT[tone])}
    >
      {expand && (
        <div
          className="absolute inset-y-0 left-0 rounded-l border-good border-r-2 bg-good/12"
          style={{ width: `${place(threshold)}%` }}
        />
      )}
      <div
        className="absolute -inset-y-2 border-muted border-l border-dashed"
        style={{ left: `${place(unchanged)}%` }}
      />
      {stop === 0.99 && strictInterval && (
        <div className={`${level} h-px`} style={across(strictInterval.low, strictInterval.high)} />
      )}
      <div className={`${level} h-1.5`} style={across(interval.low, interval.high)} />
      <div
        className={`${level} size-3 -translate-x-1/2 ring-2 ring-surface`}
        style={{ left: `${place(interval.estimate)}%` }}
      />
    </div>
  );
}

const ROW = "grid items-center gap-x-4 gap-y-2 py-2 sm:grid-cols-3 print:grid-cols-3 print:py-1";

function CriterionRow(props: RowProps & { isProvisional: boolean }) {
  const { criterion, tone, isProvisional } = props;
  const { baseline, trial, interval, outcome } = criterion;
  const term = CRITERION_TERMS[criterion.name];
  return (
    <li className={ROW} data-criterion={term.label}>
      <div>
        <p className="flex flex-wrap items-center gap-x-1.5 font-medium">
          {term.label}
          <Explain term={term.label}>{term.explanation}</Explain>
          {term.basis !== "measured" && <BasisBadge basis={term.basis} />}
        </p>
        <p className="text-muted">
          {formatCell(baseline, term)} → {formatCell(trial, term)}
        </p>
      </div>
      <div>
        <IntervalPlot {...props} />
      </div>
      <div className="flex items-center justify-between gap-2">
        <div>
          {interval && (
            <p>
              <strong>{formatContrast(interval.estimate, criterion)}</strong>{" "}
              <span className="text-muted text-xs">({formatInterval(criterion)})</span>
            </p>
          )}
          <p className="text-muted text-xs">{requirementOf(criterion)}</p>
        </div>
        {!isProvisional && <Badge tone={tone}>{OUTCOME_LABELS[outcome]}</Badge>}
      </div>
    </li>
  );
}

function AlarmRow({ status: { divergence, isJudged } }: { status: PilotStatus }) {
  const { alarm, arrivals, departures, disabled } = divergence;
  return (
    <li className="flex items-center justify-between gap-4 py-2">
      <p>
        <span className="font-medium">Divergence alarm at the trial's end.</span>{" "}
        <span className="text-muted">
          {disabled ?? `${arrivals} arrived in 14 days and ${departures} left.`}
        </span>
      </p>
      {isJudged && <Badge tone={alarm ? "bad" : "good"}>{alarm ? "On" : "Off"}</Badge>}
    </li>
  );
}

export function Criteria({ status }: { status: PilotStatus }) {
  const { criteria, isJudged, name, horizonDays } = status;
  return (
    <Card
      title={isJudged ? "Criteria" : "Criteria so far"}
      description={`Bars are 90% intervals, each on its own scale. Left of the dashed line beats the baseline; green is within the threshold.${isJudged ? "" : " These figures decide nothing yet."}`}
      explanation={`Each end of a bar is a one-sided 95% bound. The thin line reaches to 99%, the proof of harm that stops a pilot; for failures 95% is enough. Intervals come from resampling whole days, and for rates from Newcombe's method. Durations are capped at ${formatDecimal(horizonDays)} days.`}
      actions={<CsvLink name="Criteria" href={reportUrl("pilot/status", { name }, "csv")} />}
    >
      <ul className="divide-y">
        {criteria.map((criterion) => (
          <CriterionRow
            key={criterion.name}
            criterion={criterion}
            tone={isJudged ? OUTCOME_TONES[criterion.outcome] : "neutral"}
            isProvisional={!isJudged}
          />
        ))}
        <AlarmRow status={status} />
      </ul>
    </Card>
  );
}
