import { formatInstant } from "@/lib/format/dates";
import { countOf, formatCell } from "@/lib/format/numbers";
import type { Column, Table } from "@/lib/format/table";
import { differenceText } from "@/lib/pilot/amendments";
import { breachesSentence } from "@/lib/pilot/caveats";
import {
  CRITERION_TERMS,
  FIGURE_NAMES,
  FIGURE_TERMS,
  INDICATOR_NAMES,
  INDICATOR_TERMS,
  OUTCOME_LABELS,
  verdictLabel,
} from "@/lib/pilot/labels";
import type { Verdict } from "@/lib/pilot/rule";
import type { Status } from "@/lib/pilot/status";
import { formatContrast, formatInterval, requirementOf } from "@/lib/pilot/wording";

interface Reported extends Status {
  caveats: string[];
  dataWarning: string | null;
  originalVerdict: Verdict | null;
}

const text = (title: string): Column => ({ title, format: "text" });
const count = (title: string): Column => ({ title, format: "count" });
const exact = (title: string): Column => ({ title, format: "decimal", csvOnly: true });

function framed(status: Reported, grid: Pick<Table, "columns" | "rows">): Table {
  const { summary, reasons, dataWarning, caveats, amendments, originalVerdict } = status;
  const lead = [`${verdictLabel(status)}. ${summary}`, ...reasons.map((reason) => `  ${reason}`)];
  const notes = [
    `As of ${formatInstant(status.asOf, status.terms.timeZone)}, the trial has ${countOf(status.trial.changes, "change")}.`,
    breachesSentence(status),
    ...caveats,
    ...amendments.map(
      ({ at, reason, differences }) =>
        `Amended ${formatInstant(at, status.terms.timeZone)} (${reason}): ${differences.map(differenceText).join("; ")}`,
    ),
    ...(originalVerdict ? [`Under the original terms: ${originalVerdict}.`] : []),
  ];
  return { lead: [...lead, ...(dataWarning ? [dataWarning] : [])].join("\n"), ...grid, notes };
}

export function criteriaTable(status: Reported): Table {
  const outcome = status.isJudged ? "Outcome" : "So far";
  return framed(status, {
    columns: [
      ...["Criterion", "Baseline", "Trial", "Change", "90% interval", "To expand", outcome].map(
        text,
      ),
      ...["Baseline value", "Trial value", "Estimate", "Low", "High", "Threshold"].map(exact),
    ],
    rows: status.criteria.map((criterion) => {
      const { name, baseline, trial, interval } = criterion;
      const term = CRITERION_TERMS[name];
      return [
        term.label,
        formatCell(baseline, term),
        formatCell(trial, term),
        interval && formatContrast(interval.estimate, criterion),
        formatInterval(criterion),
        requirementOf(criterion),
        OUTCOME_LABELS[criterion.outcome],
        baseline,
        trial,
        interval?.estimate ?? null,
        interval?.low ?? null,
        interval?.high ?? null,
        criterion.threshold,
      ];
    }),
  });
}

export function figuresTable(status: Reported): Table {
  return framed(status, {
    columns: [
      ...["Figure", status.comparisonOnly ? "Typed baseline" : "Baseline", "Trial"].map(text),
      ...["Baseline value", "Trial value"].map(exact),
    ],
    rows: FIGURE_NAMES.map((name) => {
      const term = FIGURE_TERMS[name];
      const values = [status.baseline.figures[name], status.trial.figures[name]];
      return [term.label, ...values.map((value) => formatCell(value, term)), ...values];
    }),
  });
}

export function weeksTable(status: Reported): Table {
  const shown = ["cycleTime", "queueAge", "cost"];
  return framed(status, {
    columns: [
      text("Period"),
      text("Week from"),
      count("Changes"),
      ...FIGURE_NAMES.map((name) => {
        const { label, format } = FIGURE_TERMS[name];
        return { title: label, format, csvOnly: !shown.includes(name) };
      }),
      ...["Too long", "Frozen", "Days over WIP"].map(count),
      ...INDICATOR_NAMES.map((name) => exact(INDICATOR_TERMS[name].label)),
    ],
    rows: status.weeks.map(({ period, from, changes, figures, breaches, indicators }) => [
      period,
      from,
      changes,
      ...FIGURE_NAMES.map((name) => figures[name]),
      breaches.tooLong,
      breaches.frozen,
      breaches.daysOverWip,
      ...INDICATOR_NAMES.map((name) => indicators[name]),
    ]),
  });
}
