import { addTokens } from "@/lib/ledger/tokens";
import { type Agent, type Brief, sizesOf, type Turn } from "../agent/agent";
import type { Dice } from "../agent/dice";
import { Window } from "../agent/window";
import type { ClaudeSession } from "./session";
import { sideDataOf, toolOf } from "./tool-input";
import { type Row, Transcript, usageOf } from "./transcript";

const NEWER_TOKENIZER = /opus-(?:4-[7-9]|5)/;
const SUMMARY_TOKENS = 3500;

/** How a worker shows in the logs. */
export interface ClaudeBrief extends Brief {
  /** In its own file (the default), only in the parent's progress records, in both, or nowhere. */
  logged?: "file" | "nested" | "both" | "missing";
  /** It starts from a copy of its parent's context. */
  fork?: boolean;
}

export class ClaudeThread implements Agent {
  readonly dice: Dice;
  readonly window: Window;
  readonly transcript: Transcript;
  clock: number;
  branch: string;
  model: string;
  /** Whether its calls are in any file, and so count towards what the session was billed. */
  isLogged = true;
  private readonly session: ClaudeSession;

  constructor(
    session: ClaudeSession,
    start: Pick<ClaudeThread, "clock" | "branch" | "model">,
    agentId?: string,
  ) {
    this.session = session;
    this.dice = session.dice;
    this.clock = start.clock;
    this.branch = start.branch;
    this.model = start.model;
    this.window = agentId ? new Window(19_000, "5m") : new Window(31_000, "1h");
    this.transcript = new Transcript({ ...session.origin, agentId }, this.dice);
  }

  prompt(opening: string, tokens = 40): void {
    this.receive(this.text(tokens, opening), tokens);
  }

  /** Text that Claude Code adds by itself, such as a skill. */
  inject(tokens: number): void {
    this.receive(this.text(tokens), tokens, { isMeta: true });
  }

  call({ thinking = 0, text = 0, uses = [] }: Turn): void {
    const issued = uses.map((use) => ({ use, ...sizesOf(use), id: `toolu_${this.dice.hex(24)}` }));
    const parts: object[] = issued.map(({ use, id, argumentTokens }) => ({
      type: "tool_use",
      id,
      ...toolOf(use, this.session.origin.cwd, this.text(argumentTokens - 30)),
    }));
    if (text > 0) parts.unshift({ type: "text", text: this.text(text) });
    if (thinking > 0)
      parts.unshift({ type: "thinking", thinking: "", signature: "E".repeat(thinking * 3) });
    const written = issued.reduce(
      (sum, { argumentTokens }) => sum + argumentTokens,
      thinking + text,
    );
    this.respond(parts, written, uses.length > 0 ? "tool_use" : "end_turn");
    for (const { use, id, resultTokens } of issued) {
      const content = use.output ?? this.text(resultTokens);
      const result = { tool_use_id: id, type: "tool_result", content, is_error: use.failed };
      this.clock += (use.seconds ?? 0) * 1000;
      this.receive([result], resultTokens, {}, sideDataOf(use, content));
    }
  }

  dispatch(brief: ClaudeBrief, work: (worker: ClaudeThread) => void): void {
    const { description, agentType = "general-purpose", tokens = 600, reportTokens = 400 } = brief;
    const id = `toolu_${this.dice.hex(24)}`;
    const prompt = this.text(tokens, brief.opening ?? `${description}. `);
    const input = { description, subagent_type: agentType, prompt };
    this.respond([{ type: "tool_use", id, name: "Agent", input }], tokens + 50, "tool_use");
    const worker = this.session.startWorker(this, brief, { agentType, description, toolUseId: id });
    if (brief.fork) worker.takeOver(this);
    worker.receive(prompt, worker.tokensIn(prompt));
    work(worker);
    worker.call({ text: reportTokens });
    this.clock = worker.clock;
    const { agentId } = worker.transcript.origin;
    if (brief.logged === "nested" || brief.logged === "both") this.nest(worker, id);
    const content = [{ type: "text", text: this.text(reportTokens) }];
    const side = { status: "completed", agentId, totalTokens: worker.window.size };
    this.receive([{ tool_use_id: id, type: "tool_result", content }], reportTokens, {}, side);
  }

  compact(forced: boolean): void {
    const compactMetadata = { trigger: forced ? "auto" : "manual", preTokens: this.window.size };
    const logicalParentUuid = this.transcript.last;
    this.transcript.last = null;
    this.clock += 45_000;
    this.write({ type: "system", subtype: "compact_boundary", logicalParentUuid, compactMetadata });
    this.window.shrinkTo(this.window.baseline);
    this.receive(this.text(SUMMARY_TOKENS), SUMMARY_TOKENS, { isCompactSummary: true });
  }

  /** Call it before a prompt. The function that it returns rewinds to that point. */
  checkpoint(): () => void {
    const { last } = this.transcript;
    const { size } = this.window;
    return () => {
      this.transcript.last = last;
      this.window.shrinkTo(size);
    };
  }

  takeOver(other: ClaudeThread): void {
    this.transcript.copy(other.transcript);
    this.window.size = other.window.size;
  }

  private nest(worker: ClaudeThread, parentToolUseID: string): void {
    const { agentId } = worker.transcript.origin;
    for (const { type, message, requestId, uuid, timestamp } of worker.transcript.rows) {
      const inner = { type, message, requestId, uuid, timestamp };
      const data = { message: inner, normalizedMessages: [], type: "agent_progress", agentId };
      if (message) this.write({ type: "progress", data, parentToolUseID });
    }
  }

  /** One line for each part, as the response streams. Only the last has the final output count. */
  private respond(parts: object[], output: number, stopReason: string): void {
    if (this.window.size > this.session.windowLimit) this.compact(true);
    const tokens = this.window.bill(this.clock, output);
    if (this.isLogged) {
      addTokens(this.session.billed.tokens, tokens);
      this.session.billed.calls++;
    }
    const serial = this.dice.hex(24);
    for (const [index, part] of parts.entries()) {
      const isLast = index === parts.length - 1;
      const message = {
        model: this.model,
        id: `msg_${serial}`,
        type: "message",
        role: "assistant",
        content: [part],
        stop_reason: isLast ? stopReason : null,
        usage: usageOf(isLast ? tokens : { ...tokens, output: 1 }),
      };
      this.clock += 1000 + Math.round((output * 12) / parts.length);
      this.write({ message, requestId: `req_${serial}`, type: "assistant" });
    }
  }

  private receive(content: unknown, tokens: number, flags = {}, side?: object): void {
    this.clock += 400;
    this.window.size += tokens;
    this.write({ type: "user", message: { role: "user", content }, ...flags }, side);
  }

  private write(body: Row, side?: object): void {
    this.transcript.add(this.clock, this.branch, body, side);
  }

  private text(tokens: number, opening?: string): string {
    return this.dice.text(Math.round(tokens * this.charactersPerToken()), opening);
  }

  private tokensIn(text: string): number {
    return Math.ceil(text.length / this.charactersPerToken());
  }

  private charactersPerToken(): number {
    return NEWER_TOKENIZER.test(this.model) ? 2.3 : 3;
  }
}
