import type { Agent, Brief } from "./agent";
import { explore, implement, read, review, runTests } from "./habits";

export interface Task {
  title: string;
  paths: string[];
}

export interface ControllerStyle {
  /** Review rounds of each increment. Every round after the first follows a remediator. */
  rounds: number[];
  /** Briefs point to the plan, and the controller compacts between increments. */
  lean?: boolean;
  explorerModel?: string;
  reviewerModel?: string;
}

export const SAMPLE_TASK = {
  title: "Add a fee for partner retries",
  paths: ["src/fees/retry.ts", "src/fees/schedule.ts", "src/ledger/entry.ts"],
};

const PLAN = "docs/build-plan.md";

export function controllerRun(agent: Agent, task: Task, style: ControllerStyle): void {
  const { dice } = agent;
  const send = (brief: Brief, work: (worker: Agent) => void) => {
    const tokens = dice.around(style.lean ? 260 : (brief.tokens ?? 1500));
    agent.dispatch({ ...brief, tokens, reportTokens: dice.around(650) }, work);
  };
  const updateTasks = () => {
    agent.call({
      text: dice.around(90),
      uses: [{ does: "tasks", argumentTokens: dice.around(420) }],
    });
  };
  agent.prompt(`Execute ${PLAN}: ${task.title}. `, 120);
  agent.call({ thinking: dice.around(300), uses: [read(PLAN, 3200)] });
  send(
    { agentType: "Explore", description: "Map the code to change", model: style.explorerModel },
    (worker) => explore(worker, task.paths, dice.between(4, 8)),
  );
  if (style.rounds.length > 3) {
    send({ agentType: "Plan", description: "Split the plan into tasks" }, (worker) => {
      explore(worker, task.paths, 3);
      worker.call({ thinking: dice.around(2200), uses: [read(PLAN, 3200)] });
    });
  }
  for (const [index, rounds] of style.rounds.entries()) {
    const name = `task ${index + 1}`;
    const paths = [...new Set([dice.pick(task.paths), dice.pick(task.paths)])];
    if (style.lean && agent.window.size > 70_000) agent.compact(false);
    updateTasks();
    const opening = `You are implementing ${name} of ${PLAN}. `;
    send({ description: `Implement ${name}`, opening, tokens: 2600 }, (worker) => {
      explore(worker, paths, dice.between(1, 3));
      implement(worker, paths);
    });
    for (let round = 1; round <= rounds; round++) {
      if (round > 1) {
        const description = `Address review findings for ${name}`;
        send({ description }, (worker) => implement(worker, paths.slice(0, 1)));
      }
      const description = `Review ${name}, round ${round}`;
      send({ agentType: "code-reviewer", description, model: style.reviewerModel }, (worker) =>
        review(worker, paths, PLAN),
      );
    }
    const check = { target: "git diff --stat && npm run verify", argumentTokens: dice.around(700) };
    agent.call({
      thinking: dice.around(350),
      uses: [{ does: "shell", ...check, resultTokens: dice.around(6500), seconds: 30 }],
    });
  }
  updateTasks();
}

export function soloRun(agent: Agent, task: Task): void {
  const { dice } = agent;
  agent.prompt(`${task.title}. `, dice.around(150));
  explore(agent, task.paths, dice.between(2, 7));
  implement(agent, task.paths.slice(0, 5));
  agent.call({ text: dice.around(250) });
  if (dice.chance(0.6)) {
    agent.clock += dice.between(60, 200) * 1000;
    agent.prompt("Cover the empty case too. ", dice.around(60));
    implement(agent, task.paths.slice(0, 2));
  }
}

/** A question about the code, answered by searching in the main thread. */
export function researchRun(agent: Agent, task: Task): void {
  agent.prompt(`${task.title}? `, 80);
  explore(agent, task.paths, agent.dice.between(24, 44));
  agent.call({ text: agent.dice.around(700) });
}

/** A long hunt that fills its window again and again, and reads the same files after each time. */
export function marathonRun(agent: Agent, task: Task): void {
  const { dice } = agent;
  agent.prompt(`${task.title}. `, 200);
  for (let attempt = 0; attempt < 22; attempt++) {
    implement(agent, task.paths.slice(0, 3));
    const trace = { target: "npm run replay -- --verbose", resultTokens: dice.around(14_000) };
    agent.call({ thinking: dice.around(900), uses: [{ does: "shell", ...trace, seconds: 40 }] });
  }
  runTests(agent);
}
