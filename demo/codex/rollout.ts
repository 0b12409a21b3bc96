import type { LogFile } from "../agent/agent";

interface Line {
  timestamp: string;
  type: string;
  payload: object;
}

/** The lines of one thread's file, with their keys in Codex's order. */
export class Rollout {
  private readonly id: string;
  private readonly lines: Line[] = [];

  constructor(id: string) {
    this.id = id;
  }

  add(at: number, type: string, payload: object): void {
    this.lines.push({ timestamp: new Date(at).toISOString(), type, payload });
  }

  /** A fork writes its parent's lines again, with the time of the fork. */
  replay(parent: Rollout, at: number): void {
    for (const { type, payload } of parent.lines) this.add(at, type, payload);
  }

  file(): LogFile {
    const start = this.lines[0]?.timestamp ?? "";
    const day = start.slice(0, 10).replaceAll("-", "/");
    return {
      path: `sessions/${day}/rollout-${start.slice(0, 19).replaceAll(":", "-")}-${this.id}.jsonl`,
      text: this.lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
    };
  }
}
