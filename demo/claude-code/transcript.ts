import type { Tokens } from "@/lib/ledger/tokens";
import type { Dice } from "../agent/dice";

export type Row = Record<string, unknown> & { type: string };

export interface Origin {
  sessionId: string;
  agentId?: string;
  cwd: string;
  version: string;
}

/** The rows of one log file, chained by their ids and with their keys in Claude Code's order. */
export class Transcript {
  readonly rows: Row[] = [];
  readonly origin: Origin;
  last: string | null = null;
  private readonly dice: Dice;

  constructor(origin: Origin, dice: Dice) {
    this.origin = origin;
    this.dice = dice;
  }

  add(at: number, gitBranch: string, body: Row, side?: object): void {
    const { agentId, cwd, sessionId, version } = this.origin;
    const uuid = this.dice.uuid();
    this.rows.push({
      parentUuid: this.last,
      isSidechain: agentId !== undefined,
      agentId,
      ...body,
      uuid,
      timestamp: new Date(at).toISOString(),
      ...(side && { toolUseResult: side, sourceToolAssistantUUID: this.last }),
      userType: "external",
      cwd,
      sessionId,
      version,
      gitBranch,
    });
    this.last = uuid;
  }

  /** Takes over another's history, as a resume or a fork does. */
  copy(other: Transcript): void {
    const { sessionId, agentId } = this.origin;
    for (const row of other.rows) {
      if (row.uuid)
        this.rows.push({ ...row, sessionId, agentId, isSidechain: agentId !== undefined });
    }
    this.last = other.last;
  }

  text(): string {
    return this.rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  }
}

export function usageOf(tokens: Tokens) {
  return {
    input_tokens: tokens.input,
    cache_creation_input_tokens: tokens.cacheWrite5m + tokens.cacheWrite1h,
    cache_read_input_tokens: tokens.cacheRead,
    output_tokens: tokens.output,
    service_tier: "standard",
    cache_creation: {
      ephemeral_5m_input_tokens: tokens.cacheWrite5m,
      ephemeral_1h_input_tokens: tokens.cacheWrite1h,
    },
  };
}
