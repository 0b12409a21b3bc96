import { noTokens } from "@/lib/ledger/tokens";
import { DEFAULT_FOLDER, DEFAULT_START, type LogFile, type RunOptions } from "../agent/agent";
import { Dice } from "../agent/dice";
import { CodexThread } from "./thread";

export interface CodexOptions extends RunOptions {
  id?: string;
  title?: string;
  /** `owner/name` */
  repo?: string;
  /** Older versions log only a running total. */
  countersOnly?: boolean;
}

/** Builds the rollouts that Codex would write for one run. Drive it through `main`. */
export class CodexSession {
  readonly dice: Dice;
  readonly options: CodexOptions;
  readonly folder: string;
  readonly main: CodexThread;
  readonly threads: CodexThread[] = [];
  /** What the files prove, with copies left out: the answer that an import must reach. */
  readonly billed = { calls: 0, tokens: noTokens() };

  constructor(options: CodexOptions = {}) {
    this.options = options;
    this.dice = new Dice(options.seed ?? 1);
    this.folder = options.folder ?? DEFAULT_FOLDER;
    this.main = new CodexThread(this, {
      id: options.id,
      clock: options.at ?? DEFAULT_START,
      branch: options.branch ?? "main",
      model: options.model ?? "gpt-5.5",
    });
    if (options.title) this.main.entitle(options.title);
  }

  files(): LogFile[] {
    return this.threads.map((thread) => thread.rollout.file());
  }
}
