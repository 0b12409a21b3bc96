import { HOUR } from "@/lib/time/zone";
import { DEFAULT_START } from "../agent/agent";
import { commit, openChange } from "../agent/habits";
import { type GeneratedLogs, logsOf } from "../agent/logs";
import { controllerRun, marathonRun, SAMPLE_TASK, soloRun } from "../agent/runs";
import { type CodexOptions, CodexSession } from "./session";

/** Ordinary work: of six runs, one is a controller's and one is long. Half log only counters. */
export function generateCodexLogs(options: CodexOptions & { runs: number }): GeneratedLogs {
  const sessions = Array.from({ length: options.runs }, (_, index) => {
    const session = new CodexSession({
      countersOnly: index % 12 >= 6,
      branch: `change-${index + 1}`,
      ...options,
      seed: (options.seed ?? 1) * 100_003 + index,
      at: (options.at ?? DEFAULT_START) + index * 3 * HOUR,
    });
    if (index % 6 === 0) controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 2] });
    else (index % 6 === 3 ? marathonRun : soloRun)(session.main, SAMPLE_TASK);
    commit(session.main, session.dice.hex(40));
    openChange(session.main, "example/settlement", index + 1);
    return session;
  });
  return logsOf(sessions);
}
