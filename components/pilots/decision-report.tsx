import type { ReactNode } from "react";
import { PrintButton } from "@/components/ui/print-button";
import { formatDay, formatInstant } from "@/lib/format/dates";
import { ASSUMPTIONS, assumedValue, formatAssumed } from "@/lib/pilot/assumptions";
import { breachesSentence } from "@/lib/pilot/caveats";
import { AmendmentLog } from "./amendments";
import { Comparison } from "./comparison";
import { Criteria } from "./criteria";
import { Caveats, Findings } from "./findings";
import type { PilotStatus } from "./verdict";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="text-xs">
      <h2 className="mb-0.5 font-semibold text-sm">{title}</h2>
      {children}
    </section>
  );
}

/** All that a decision needs, on one sheet of paper. */
export function DecisionReport({ status }: { status: PilotStatus }) {
  const { terms, decisionDay, asOf } = status;
  const assumptions = ASSUMPTIONS.flatMap((assumption) => {
    const value = assumedValue(terms.cost, assumption);
    return value === undefined ? [] : `${assumption.label}: ${formatAssumed(value, assumption)}.`;
  });
  return (
    <article className="flex max-w-4xl flex-col gap-3 print:max-w-none print:gap-2 print:[zoom:0.9]">
      <div className="flex items-center justify-between gap-4">
        <p className="text-muted">
          Decision report, as of {formatInstant(asOf, terms.timeZone)}. Decision date:{" "}
          {formatDay(decisionDay)}.
        </p>
        <PrintButton />
      </div>
      <Findings status={status} />
      {status.comparisonOnly ? <Comparison status={status} /> : <Criteria status={status} />}
      <Part title="Read it with these in mind">
        <Caveats status={status} />
      </Part>
      <Part title="Ceilings">{breachesSentence(status)}</Part>
      <Part title="Assumptions">{assumptions.join(" ")}</Part>
      <Part title="Amendment log">
        <AmendmentLog status={status} />
      </Part>
      <div className="mt-6 grid grid-cols-3 gap-6 text-muted text-xs">
        {["Decision", "Signed", "Date"].map((line) => (
          <p key={line} className="border-edge border-t pt-1">
            {line}
          </p>
        ))}
      </div>
    </article>
  );
}
