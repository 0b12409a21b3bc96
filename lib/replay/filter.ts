import { UserError } from "@/lib/errors/user-error";
import type { SpendFilter } from "@/lib/ledger/spend";
import { daysIn, monthOf, QUARTER_HOUR, weekOf } from "@/lib/time/zone";
import { narrowTape, type RunTape, type TapeCall, type TapeThread } from "./tape";

/** A call is replayed whole, so a filter may not ask for a piece of one. */
export function refusePiecesOfCalls({ component = [], tool = [], part = [] }: SpendFilter): void {
  const [piece] = [...component, ...tool, ...part.filter((name) => name.startsWith("controller"))];
  if (piece === undefined) return;
  throw new UserError(
    `This works on whole calls, and "${piece}" is only a piece of a call. Filter by role, model, run, project, person, source or date instead.`,
  );
}

/** Narrows a tape to the calls that pass. The store has already chosen the runs. */
export function callFilter(filter: SpendFilter): (tape: RunTape) => RunTape {
  const {
    since,
    until,
    role = [],
    part = [],
    model = [],
    day = [],
    week = [],
    month = [],
  } = filter;
  const dated = since || until || day.length + week.length + month.length > 0;
  if (!dated && role.length + part.length + model.length === 0) return (tape) => tape;
  const among = (wanted: readonly string[], value: string) =>
    wanted.length === 0 || wanted.includes(value);
  const dayOf = daysIn(filter.zone);
  const isWanted = (date: string) =>
    date >= (since ?? date) &&
    date <= (until ?? date) &&
    among(day, date) &&
    among(month, monthOf(date)) &&
    (week.length === 0 || week.includes(weekOf(date)));
  // Neighbouring calls share their quarter hour, and so their day.
  let last = { quarter: Number.NaN, isWanted: false };
  const inPeriod = (at: number) => {
    const quarter = Math.floor(at / QUARTER_HOUR);
    if (quarter !== last.quarter) last = { quarter, isWanted: isWanted(dayOf(at)) };
    return last.isWanted;
  };
  const passes = (thread: TapeThread, call: TapeCall) =>
    among(role, thread.role) &&
    among(part, thread.role) &&
    among(model, call.setup.model) &&
    (!dated || inPeriod(call.at));
  const passesWhole = (thread: TapeThread) =>
    thread.calls.every((call) => passes(thread, call)) &&
    thread.asides.every((call) => passes(thread, call));
  return (tape) => (tape.threads.every(passesWhole) ? tape : narrowTape(tape, passes));
}
