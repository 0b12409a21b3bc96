import type { Block, CompactionEvent, InputEvent, ThreadHeader } from "./evidence";
import type { Call } from "./trace";

export type LoggedEvent = (Call & { kind: "call" }) | InputEvent | CompactionEvent;

/** A thread once its batches are united: each event once, in the log's order. */
export interface LoggedThread {
  session: string;
  header: ThreadHeader;
  events: LoggedEvent[];
  /** The calls among the events. */
  calls: Call[];
}

export function* arrivingBlocks({ events }: LoggedThread): Generator<Block> {
  for (const event of events) {
    if (event.kind === "input") yield* event.blocks;
  }
}
