import { addTokens, contextOf, noTokens, type Tokens } from "@/lib/ledger/tokens";
import { type Agent, type Brief, sizesOf, type Turn } from "../agent/agent";
import type { Dice } from "../agent/dice";
import { Window } from "../agent/window";
import { Rollout } from "./rollout";
import type { CodexSession } from "./session";
import { functionCall, toolCallOf } from "./tool-call";

const CHARACTERS_PER_TOKEN = 3;
const BASELINE_TOKENS = 11_000;
const SUMMARY_TOKENS = 2500;
const WINDOW_LIMIT = 258_400;

type Start = Pick<CodexThread, "clock" | "branch" | "model"> & { id?: string };

export class CodexThread implements Agent {
  readonly dice: Dice;
  readonly window = new Window(BASELINE_TOKENS, "1h");
  readonly rollout: Rollout;
  readonly id: string;
  clock: number;
  branch: string;
  model: string;
  private readonly session: CodexSession;
  private name = "/root";
  private readonly total = noTokens();

  constructor(session: CodexSession, start: Start, meta: object = {}) {
    const { repo, countersOnly } = session.options;
    this.session = session;
    this.dice = session.dice;
    this.clock = start.clock;
    this.branch = start.branch;
    this.model = start.model;
    this.id = start.id ?? this.timeOrderedId();
    this.rollout = new Rollout(this.id);
    session.threads.push(this);
    this.write("session_meta", {
      id: this.id,
      cwd: session.folder,
      cli_version: countersOnly ? "0.147.0" : "0.177.4",
      source: "cli",
      ...meta,
      model_provider: "openai",
      base_instructions: { text: this.text(6000) },
      git: { branch: this.branch, repository_url: repo && `https://github.com/${repo}.git` },
    });
  }

  entitle(title: string): void {
    this.write("event_msg", { type: "thread_name_updated", thread_name: title });
  }

  prompt(opening: string, tokens = 40): void {
    const text = this.text(tokens, opening);
    this.startTurn();
    this.receive(
      { type: "message", role: "user", content: [{ type: "input_text", text }] },
      tokens,
    );
    this.write("event_msg", { type: "user_message", message: text });
  }

  call({ thinking = 0, text = 0, uses = [] }: Turn): void {
    const issued = uses.map((use) => ({ use, ...sizesOf(use), call_id: this.callId() }));
    const items: object[] = issued.map(({ use, call_id, argumentTokens }) => ({
      ...toolCallOf(use, this.text(argumentTokens - 30)),
      call_id,
    }));
    const content = [{ type: "output_text", text: this.text(text) }];
    if (text > 0) items.unshift({ type: "message", role: "assistant", content });
    const written = issued.reduce((sum, { argumentTokens }) => sum + argumentTokens, text);
    this.respond(items, written, thinking);
    for (const { use, call_id, resultTokens } of issued) {
      const printed = use.output ?? this.text(resultTokens);
      const output = `Exit code: ${use.failed ? 1 : 0}\nWall time: 0.2 seconds\nOutput:\n${printed}`;
      this.clock += (use.seconds ?? 0) * 1000;
      this.write("event_msg", { type: "exec_command_end", call_id, aggregated_output: printed });
      this.receive({ type: "function_call_output", call_id, output }, resultTokens);
    }
  }

  /** With `fork`, the worker starts from a replay of its parent. */
  dispatch(brief: Brief & { fork?: boolean }, work: (worker: CodexThread) => void): void {
    const { tokens = 600, reportTokens = 400 } = brief;
    const task_name = brief.description.toLowerCase().replace(/\W+/g, "_");
    const agent_path = `${this.name}/${task_name}`;
    const message = `gAAAA${"B".repeat(tokens * 4)}`;
    const call_id = this.callId();
    this.respond(
      [{ ...functionCall("spawn_agent", { task_name, message }), call_id }],
      tokens + 30,
      0,
    );
    const source = { subagent: { thread_spawn: { parent_thread_id: this.id, agent_path } } };
    const worker = this.spawn({ source }, brief.fork);
    worker.name = agent_path;
    const item = { type: "SubAgentActivity", id: call_id, agent_thread_id: worker.id, agent_path };
    this.write("event_msg", { type: "item_completed", item });
    const output = JSON.stringify({ task_name: agent_path });
    this.receive({ type: "function_call_output", call_id, output }, 20);
    worker.startTurn();
    worker.hear(this, { type: "encrypted_content", encrypted_content: message }, tokens);
    work(worker);
    worker.call({ text: reportTokens });
    this.clock = worker.clock;
    this.hear(worker, { type: "input_text", text: this.text(reportTokens) }, reportTokens);
  }

  compact(): void {
    const encrypted_content = "C".repeat(SUMMARY_TOKENS * 4);
    const compaction_response_id = this.session.options.countersOnly
      ? undefined
      : this.bill(SUMMARY_TOKENS, 0);
    const replacement_history = [{ type: "compaction", encrypted_content }];
    this.write("compacted", { message: "", replacement_history, compaction_response_id });
    this.window.shrinkTo(BASELINE_TOKENS + SUMMARY_TOKENS);
  }

  /** A new thread of this run. One that forks carries on its parent's running total. */
  spawn(meta: object, forks = false): CodexThread {
    const { branch, model } = this;
    const origin = forks ? { ...meta, forked_from_id: this.id } : meta;
    const thread = new CodexThread(this.session, { clock: this.clock + 50, branch, model }, origin);
    if (forks) {
      thread.rollout.replay(this.rollout, thread.clock);
      thread.window.size = this.window.size;
      addTokens(thread.total, this.total);
    }
    return thread;
  }

  private startTurn(): void {
    const turn_id = this.timeOrderedId();
    this.write("event_msg", { type: "task_started", turn_id, model_context_window: WINDOW_LIMIT });
    this.write("turn_context", { turn_id, cwd: this.session.folder, model: this.model });
  }

  private hear(sender: CodexThread, part: object, tokens: number): void {
    this.receive(
      { type: "agent_message", author: sender.name, recipient: this.name, content: [part] },
      tokens,
    );
  }

  private respond(items: object[], written: number, thinking: number): void {
    if (this.window.size > (this.session.options.windowLimit ?? WINDOW_LIMIT * 0.9)) this.compact();
    this.clock += 1000 + (written + thinking) * 12;
    const reasoning = {
      type: "reasoning",
      summary: [],
      encrypted_content: "R".repeat(thinking * 5),
    };
    for (const item of thinking > 0 ? [reasoning, ...items] : items)
      this.write("response_item", item);
    this.bill(written + thinking, thinking);
  }

  /** Returns the id of the response. OpenAI charges nothing extra to fill its cache. */
  private bill(output: number, reasoning: number): string {
    const billed = this.window.bill(this.clock, output);
    const tokens = { ...billed, input: billed.input + billed.cacheWrite1h, cacheWrite1h: 0 };
    const response_id = `resp_${this.dice.hex(32)}`;
    const usage = { ...usageOf(tokens), reasoning_output_tokens: reasoning };
    addTokens(this.total, tokens);
    addTokens(this.session.billed.tokens, tokens);
    this.session.billed.calls++;
    if (!this.session.options.countersOnly) {
      this.write("token_usage_record", {
        thread_id: this.id,
        response_id,
        model: this.model,
        usage,
      });
    }
    const info = { total_token_usage: usageOf(this.total), last_token_usage: usage };
    const rate_limits = { primary: { used_percent: 12, window_minutes: 300 }, plan_type: "plus" };
    this.write("event_msg", { type: "token_count", info, rate_limits });
    return response_id;
  }

  private receive(item: object, tokens: number): void {
    this.clock += 400;
    this.window.size += tokens;
    this.write("response_item", item);
  }

  private write(type: string, payload: object): void {
    this.rollout.add(this.clock, type, payload);
  }

  private text(tokens: number, opening?: string): string {
    return this.dice.text(tokens * CHARACTERS_PER_TOKEN, opening);
  }

  private callId(): string {
    return `call_${this.dice.hex(24)}`;
  }

  /** A version 7 UUID, which starts with the time. */
  private timeOrderedId(): string {
    const time = this.clock.toString(16).padStart(12, "0");
    return `${time.slice(0, 8)}-${time.slice(8)}-7${this.dice.uuid().slice(15)}`;
  }
}

function usageOf(tokens: Tokens) {
  return {
    input_tokens: contextOf(tokens),
    cached_input_tokens: tokens.cacheRead,
    output_tokens: tokens.output,
    total_tokens: contextOf(tokens) + tokens.output,
  };
}
