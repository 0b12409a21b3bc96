import type { RunLedger } from "@/lib/ledger/rows";
import type { Item, ThreadTrace } from "@/lib/ledger/trace";
import type { Cost } from "@/lib/replay/cost";
import type { ReplayInputs } from "@/lib/replay/replay-thread";
import type { TapeThread } from "@/lib/replay/tape";
import type { Place } from "./finding";
import type { FindingsSettings } from "./settings";

/** One thread in both of its forms. A step and a call of the tape share their index. */
export interface Thread {
  trace: ThreadTrace;
  tape: TapeThread;
  /** Items whose whole life is yet to be added to a cost. One pass over the thread prices them all. */
  owed: { cost: Cost; item: Item }[];
}

/** What the rules look at. */
export interface Subject {
  threads: Thread[];
  ledger: RunLedger;
  settings: FindingsSettings;
  replay: ReplayInputs;
}

/** Some steps of a thread that a rule points to. Both ends are inclusive. */
export interface Hit extends Pick<Place, "tokens" | "note" | "cause"> {
  thread: Thread;
  first: number;
  last: number;
}

export interface Found {
  cost: Cost;
  hits: Hit[];
}

export type Rule = (subject: Subject, found: Found) => void;
