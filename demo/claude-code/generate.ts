import { HOUR } from "@/lib/time/zone";
import { DEFAULT_START, type RunOptions } from "../agent/agent";
import { Dice } from "../agent/dice";
import { commit, explore, implement, openChange } from "../agent/habits";
import { type GeneratedLogs, logsOf } from "../agent/logs";
import { controllerRun, SAMPLE_TASK, soloRun } from "../agent/runs";
import { ClaudeSession } from "./session";

/** Ordinary work: about one run in three is a controller's, and a run averages 0.4 MB. */
export function generateClaudeLogs(options: RunOptions & { runs: number }): GeneratedLogs {
  const dice = new Dice(options.seed ?? 1);
  const sessions = Array.from({ length: options.runs }, (_, index) => {
    const session = new ClaudeSession({
      ...options,
      seed: (options.seed ?? 1) * 100_003 + index,
      at: (options.at ?? DEFAULT_START) + index * 3 * HOUR,
      branch: options.branch ?? `change-${index + 1}`,
      title: SAMPLE_TASK.title,
    });
    const rounds = Array.from({ length: dice.between(2, 5) }, () => dice.pick([1, 1, 2, 3]));
    if (index % 3 === 0) controllerRun(session.main, SAMPLE_TASK, { rounds });
    else soloRun(session.main, SAMPLE_TASK);
    commit(session.main, dice.hex(40));
    openChange(session.main, "example/settlement", index + 1);
    return session;
  });
  return logsOf(sessions);
}

/** Small logs in which calls are hard to count: resumes, forks, nested calls, rewinds, orphans. */
export function generateTangledLogs(seed: number): GeneratedLogs {
  const dice = new Dice(seed);
  let session = new ClaudeSession({ seed: seed + 1, title: SAMPLE_TASK.title });
  const sessions = [session];
  for (let turn = dice.between(3, 7); turn > 0; turn--) {
    tangledTurn(session, dice);
    if (dice.chance(0.35)) {
      session = dice.pick(sessions).resume();
      sessions.push(session);
      tangledTurn(session, dice);
    }
  }
  const logs = logsOf(sessions);
  const orphaned = new ClaudeSession({ seed: seed + 2, id: dice.uuid() });
  const orphan = orphaned.startWorker(orphaned.main, { description: "" }, { agentType: "Explore" });
  orphan.prompt("Find where fees are rounded. ");
  explore(orphan, SAMPLE_TASK.paths, 2);
  return {
    files: [...logs.files, ...orphaned.files().slice(1)],
    billed: logsOf([...sessions, orphaned]).billed,
  };
}

function tangledTurn({ main }: ClaudeSession, dice: Dice): void {
  const rewind = main.checkpoint();
  const canRewind = main.transcript.last !== null;
  main.prompt("Go on. ");
  main.call({
    thinking: 80,
    text: 20,
    uses: [{ does: "tasks" }, { does: "search", target: "fee" }],
  });
  const logged = dice.pick(["file", "nested", "both", "missing"] as const);
  const description = dice.pick(["Implement the fee", "Review the fee", "Address review feedback"]);
  main.dispatch({ description, logged, fork: logged === "file" && dice.chance(0.5) }, (worker) => {
    implement(worker, SAMPLE_TASK.paths.slice(0, 1));
    if (logged === "file" && dice.chance(0.4)) {
      worker.dispatch({ agentType: "Explore", description: "Find callers" }, () => {});
    }
  });
  main.call({ text: 30 });
  if (canRewind && dice.chance(0.2)) rewind();
  else if (dice.chance(0.2)) main.compact(dice.chance(0.5));
  if (dice.chance(0.2)) main.clock += 2 * HOUR;
}
