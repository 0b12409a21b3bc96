import type { Store } from "@/lib/store/store";
import type { DemoPlan } from "../plan";

/** Adds one topic's data to the demo. The ledger is updated after the last step. */
export type DemoStep = (store: Store, plan: DemoPlan) => Promise<void>;
