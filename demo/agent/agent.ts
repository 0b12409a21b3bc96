import type { Dice } from "./dice";
import type { Window } from "./window";

export interface LogFile {
  /** Below the agent's own folder, with forward slashes. */
  path: string;
  text: string;
}

/** A tool use with its result. Sizes are in tokens. */
export interface Use {
  does: "read" | "search" | "edit" | "write" | "shell" | "tasks";
  /** A path in the project, a pattern or a command. */
  target?: string;
  argumentTokens?: number;
  resultTokens?: number;
  /** The result, where its words matter. Equal texts make a repeated read. */
  output?: string;
  failed?: boolean;
  seconds?: number;
}

/** What one call writes. */
export interface Turn {
  thinking?: number;
  text?: number;
  uses?: Use[];
}

export interface Brief {
  agentType?: string;
  description: string;
  /** The brief's first words. */
  opening?: string;
  tokens?: number;
  reportTokens?: number;
  model?: string;
}

export interface RunOptions {
  seed?: number;
  /** Epoch milliseconds. */
  at?: number;
  folder?: string;
  branch?: string;
  model?: string;
  /** The size at which the agent compacts by itself. */
  windowLimit?: number;
}

/** One thread of an invented agent. Each source's builder writes its actions in its own format. */
export interface Agent {
  readonly dice: Dice;
  readonly window: Window;
  clock: number;
  branch: string;
  prompt(opening: string, tokens?: number): void;
  call(turn: Turn): void;
  /** `work` drives the worker, whose report is added when it returns. */
  dispatch(brief: Brief, work: (worker: Agent) => void): void;
  compact(forced: boolean): void;
}

export const DEFAULT_START = Date.UTC(2026, 5, 10, 9);
export const DEFAULT_FOLDER = "/home/engineer-1/code/settlement";

/** A use that gives no sizes is a small one. */
export function sizesOf(use: Use): { argumentTokens: number; resultTokens: number } {
  return {
    argumentTokens: use.argumentTokens ?? 70,
    resultTokens: use.resultTokens ?? 30 + Math.ceil((use.output?.length ?? 0) / 2.5),
  };
}
