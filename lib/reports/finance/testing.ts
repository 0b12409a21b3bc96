import type * as z from "zod";
import type { Action } from "@/lib/actions/define";
import set from "@/lib/actions/finance/set";
import { parseOrRefuse } from "@/lib/errors/parse";
import { NANO_USD, type RunLedger, type Slice } from "@/lib/ledger/rows";
import { noTokens, type Tokens } from "@/lib/ledger/tokens";
import type { Role, SourceName } from "@/lib/ledger/vocabulary";
import { readContext } from "@/lib/store/context";
import { packLedger } from "@/lib/store/ledger/pack";
import { swapLedgers } from "@/lib/store/ledger/replace";
import { writeRollUpZone } from "@/lib/store/ledger/roll-up";
import type { Store } from "@/lib/store/store";
import report from "./statement";

export interface Spent {
  /** A day, meaning its noon in UTC, or an instant. */
  on: string;
  usd: number;
  source?: SourceName;
  person?: string;
  project?: string;
  model?: string;
  role?: Role;
  tokens?: Partial<Tokens>;
  unpricedCalls?: number;
  unloggedUsd?: number;
}

function runOf(spent: Spent, index: number): RunLedger {
  const { source = "claude-code", person = "engineer-1", project = "shop", role = "solo" } = spent;
  const quarter = Date.parse(spent.on.includes("T") ? spent.on : `${spent.on}T12:00:00Z`);
  const tokens = { ...noTokens(), ...(spent.tokens ?? { input: 1000 }) };
  const nanoUsd = Math.round(spent.usd * NANO_USD);
  const slice: Slice = {
    ...{ quarter, role, model: spent.model ?? "claude-opus-4-8" },
    ...{ branch: "", change: "", linkRule: "", afterFirstReview: false, missingWorkers: 0 },
    calls: spent.unpricedCalls ?? 1,
    unpricedCalls: spent.unpricedCalls ?? 0,
    unloggedNanoUsd: (spent.unloggedUsd ?? 0) * NANO_USD,
    components: [{ component: "text", tool: "", tokens, nanoUsd, addedTokens: 0 }],
  };
  return {
    ...{ id: `run-${index}`, source, person, project, role, repo: null, title: null },
    ...{ startedAt: quarter, endedAt: quarter, threads: 1, dispatches: 0, increments: 0 },
    ...{ compactions: 0, peakContext: 0, foreignCalls: 0, slices: [slice] },
  };
}

/** The finance reports and actions over a ledger that a test writes directly, on a fixed day. */
export function officeOf(store: Store, today = "2026-10-20") {
  async function context() {
    const { settings } = await readContext(store);
    const now = Date.parse(`${today}T12:00:00Z`);
    return { store, settings: { ...settings, timeZone: "UTC" }, now };
  }
  async function act<Input extends z.ZodType, Result>(
    action: Action<Input, Result>,
    given: unknown,
  ) {
    return action.run(await context(), parseOrRefuse(action.input, given));
  }
  return {
    context,
    act,
    set: (settings: object) => act(set, settings),
    /** Replaces the whole ledger. */
    spend: (spent: readonly Spent[]) =>
      store.write(async (transaction) => {
        await writeRollUpZone(transaction.sql, "UTC");
        const ledger = { ...packLedger(spent.map(runOf)), family: 0, members: [] };
        await swapLedgers(transaction, [0], [ledger]);
      }),
    ask: async (given: object = {}) =>
      report.run(await context(), parseOrRefuse(report.input, given)),
  };
}

export const MAX_PLAN = {
  name: "Claude Max",
  source: "claude-code",
  monthlyPrice: 200,
  currency: "USD",
  from: "2026-06-01",
};
