import type { ChangeFacts } from "./facts";
import { isAgentOrigin } from "./origin";

/** The three leading indicators. Each is null when no change has the data that it needs. */
export interface Indicators {
  guardrails: {
    /** The share of diffs that weakened a test or altered verification. */
    share: number | null;
    diffs: number;
    breached: number;
    assertionsWeakened: number;
    testsSkipped: number;
    verificationAltered: number;
  };
  containment: {
    /** The share of agent changes that reach outside their contract, or else one module. */
    share: number | null;
    judged: number;
    outside: number;
    withContract: number;
  };
  rediscovery: {
    /** Tokens per accepted line of production code, over ended changes that have linked spend. */
    ratio: number | null;
    tokens: number;
    lines: number;
  };
}

export function ratioOf(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function breachesGuardrails({ change: { guardrails } }: ChangeFacts): boolean {
  return guardrails !== undefined && Object.values(guardrails).some((count) => count > 0);
}

export function indicatorsOf(changes: readonly ChangeFacts[]): Indicators {
  const guardrails = {
    diffs: 0,
    breached: 0,
    assertionsWeakened: 0,
    testsSkipped: 0,
    verificationAltered: 0,
  };
  const containment = { judged: 0, outside: 0, withContract: 0 };
  const rediscovery = { tokens: 0, lines: 0 };
  for (const facts of changes) {
    const counts = facts.change.guardrails;
    if (counts) {
      guardrails.diffs++;
      guardrails.breached += Number(breachesGuardrails(facts));
      guardrails.assertionsWeakened += counts.assertionsWeakened;
      guardrails.testsSkipped += counts.testsSkipped;
      guardrails.verificationAltered += counts.verificationAltered;
    }
    if (isAgentOrigin(facts.origin) && facts.reachesOutside !== undefined) {
      containment.judged++;
      containment.outside += Number(facts.reachesOutside);
      containment.withContract += Number(facts.hasContract);
    }
    const lines = facts.state === "merged" ? facts.productionLines : 0;
    if (facts.spend && facts.state !== "open" && lines !== undefined) {
      rediscovery.tokens += facts.spend.rediscoveryTokens;
      rediscovery.lines += lines;
    }
  }
  return {
    guardrails: { share: ratioOf(guardrails.breached, guardrails.diffs), ...guardrails },
    containment: { share: ratioOf(containment.outside, containment.judged), ...containment },
    rediscovery: { ratio: ratioOf(rediscovery.tokens, rediscovery.lines), ...rediscovery },
  };
}
