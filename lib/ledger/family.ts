import type { CallEvent, EvidenceBatch } from "./evidence";
import type { SourceName } from "./vocabulary";

/** One person's threads that are tied by run, fork or shared calls: the unit that is derived. */
export interface Family {
  source: SourceName;
  person: string;
  /** In no order. They may repeat or overlap each other. */
  batches: EvidenceBatch[];
  /** Whether another person sent this call first, so that it is not billed here. */
  isForeign?(call: Pick<CallEvent, "id" | "request" | "tokens">): boolean;
}
