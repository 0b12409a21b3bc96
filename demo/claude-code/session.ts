import { noTokens } from "@/lib/ledger/tokens";
import { DEFAULT_FOLDER, DEFAULT_START, type LogFile, type RunOptions } from "../agent/agent";
import { Dice } from "../agent/dice";
import { type ClaudeBrief, ClaudeThread } from "./thread";
import type { Origin } from "./transcript";

export interface SessionOptions extends RunOptions {
  id?: string;
  title?: string;
  version?: string;
}

/** Builds the files that Claude Code would write for one run. Drive it through `main`. */
export class ClaudeSession {
  readonly dice: Dice;
  readonly origin: Origin;
  readonly windowLimit: number;
  readonly main: ClaudeThread;
  /** What the files prove, with copies left out: the answer that an import must reach. */
  readonly billed = { calls: 0, tokens: noTokens() };
  private readonly options: SessionOptions;
  private readonly workers: { thread: ClaudeThread; meta: object }[] = [];

  constructor(options: SessionOptions = {}) {
    this.options = options;
    this.dice = new Dice(options.seed ?? 1);
    this.windowLimit = options.windowLimit ?? 900_000;
    this.origin = {
      sessionId: options.id ?? this.dice.uuid(),
      cwd: options.folder ?? DEFAULT_FOLDER,
      version: options.version ?? "2.1.170",
    };
    this.main = new ClaudeThread(this, {
      clock: options.at ?? DEFAULT_START,
      branch: options.branch ?? "main",
      model: options.model ?? "claude-opus-4-8",
    });
  }

  get id(): string {
    return this.origin.sessionId;
  }

  /** A new session whose file opens with a copy of this one's history. */
  resume(): ClaudeSession {
    const { clock, branch } = this.main;
    const seed = this.dice.between(0, 2 ** 24) * 127 + 1;
    const next = new ClaudeSession({
      ...this.options,
      id: this.dice.uuid(),
      seed,
      at: clock + 60_000,
      branch,
    });
    next.main.takeOver(this.main);
    return next;
  }

  /** The main file first. Leave it out, and the rest are orphans. */
  files(): LogFile[] {
    const { cwd, sessionId } = this.origin;
    const stem = `projects/${cwd.replace(/[^a-zA-Z0-9]/g, "-")}/${sessionId}`;
    const aiTitle = this.options.title;
    const title = aiTitle ? `${JSON.stringify({ type: "ai-title", aiTitle, sessionId })}\n` : "";
    const workers = this.workers.flatMap(({ thread: { transcript }, meta }) => {
      const name = `${stem}/subagents/agent-${transcript.origin.agentId}`;
      return [
        { path: `${name}.jsonl`, text: transcript.text() },
        { path: `${name}.meta.json`, text: JSON.stringify(meta) },
      ];
    });
    return [{ path: `${stem}.jsonl`, text: this.main.transcript.text() + title }, ...workers];
  }

  startWorker(parent: ClaudeThread, brief: ClaudeBrief, meta: object): ClaudeThread {
    const { clock, branch } = parent;
    const start = { clock, branch, model: brief.model ?? parent.model };
    const thread = new ClaudeThread(this, start, `a${this.dice.hex(16)}`);
    const parentAgentId = parent.transcript.origin.agentId;
    thread.isLogged = brief.logged !== "missing";
    if (thread.isLogged && brief.logged !== "nested") {
      this.workers.push({ thread, meta: { ...meta, parentAgentId } });
    }
    return thread;
  }
}
