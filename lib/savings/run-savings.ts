import { findingsOf } from "@/lib/findings/find";
import type { Finding } from "@/lib/findings/finding";
import type { RunLedger } from "@/lib/ledger/rows";
import type { RunTrace } from "@/lib/ledger/trace";
import type { PriceBook } from "@/lib/prices/price-book";
import { recordTape } from "@/lib/replay/record";
import { tapeToText } from "@/lib/replay/tape-text";
import type { Settings } from "@/lib/settings/schema";
import { figuresOf } from "@/lib/study/run-figures";

/** What is stored beside a run's ledger, in a form that is cheap to pass between threads. */
export interface RunSavings {
  run: string;
  findings: Finding[];
  figures: string;
  tape: string;
}

export function savingsOf(
  run: RunTrace,
  ledger: RunLedger,
  inputs: { settings: Settings; prices: PriceBook },
): RunSavings {
  const tape = recordTape(run);
  return {
    run: run.id,
    findings: findingsOf({ run, tape, ledger }, inputs),
    figures: JSON.stringify(figuresOf(tape)),
    tape: tapeToText(tape),
  };
}
