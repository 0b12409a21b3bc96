import { digestOf } from "@/lib/ledger/digest";
import type { Agent, Use } from "./agent";
import { fillerText } from "./dice";

/** Reading a path twice gives the same text, as an unchanged file does. */
export function read(path: string, tokens = 500 + (digestOf(path) % 1700)): Use {
  const output = fillerText(tokens * 2.5, `// ${path}\n`, 0);
  return { does: "read", target: path, resultTokens: tokens, output };
}

export function explore(agent: Agent, paths: string[], calls: number): void {
  const { dice } = agent;
  for (let index = 0; index < calls; index++) {
    const folder = dice.pick(paths).replace(/[^/]+$/, "");
    const search: Use = dice.chance(0.5)
      ? { does: "search", target: "feeFor", resultTokens: dice.around(600) }
      : {
          does: "shell",
          target: `rg -n "export" ${folder} | head -40`,
          resultTokens: dice.around(700),
        };
    const neighbour = read(`${folder}part-${dice.between(1, 60)}.ts`);
    agent.call({
      thinking: dice.chance(0.3) ? dice.around(120) : 0,
      uses: index % 2 ? [neighbour] : [search],
    });
  }
}

/** Reads each file, edits it, and runs the tests. Now and then an edit misses and is tried again. */
export function implement(agent: Agent, paths: string[]): void {
  const { dice } = agent;
  agent.call({ text: dice.around(50), uses: paths.map((path) => read(path)) });
  for (const path of paths) {
    const edit: Use = {
      does: "edit",
      target: path,
      argumentTokens: dice.around(650),
      resultTokens: 60,
    };
    if (dice.chance(0.1)) {
      agent.call({ uses: [{ ...edit, failed: true, resultTokens: 180 }] });
      agent.call({ uses: [read(path)] });
    }
    agent.call({ thinking: dice.around(260), text: dice.around(40), uses: [edit] });
  }
  runTests(agent);
}

export function review(agent: Agent, paths: string[], plan?: string): void {
  const { dice } = agent;
  const diff: Use = { does: "shell", target: "git diff main", resultTokens: dice.around(1800) };
  agent.call({ uses: plan ? [diff, read(plan, 3200)] : [diff] });
  agent.call({ thinking: dice.around(300), uses: paths.map((path) => read(path)) });
  explore(agent, paths, dice.between(1, 2));
  agent.call({ thinking: dice.around(700), uses: [testRun(agent)] });
}

export function runTests(agent: Agent): void {
  agent.call({ uses: [testRun(agent)] });
}

function testRun({ dice }: Agent): Use {
  return {
    does: "shell",
    target: "npm test",
    resultTokens: dice.around(900),
    seconds: dice.around(12),
  };
}

export function commit(agent: Agent, id: string): void {
  const output = `[${agent.branch} ${id.slice(0, 7)}] Apply the change\n 3 files changed`;
  agent.call({ uses: [{ does: "shell", target: 'git commit -am "Apply the change"', output }] });
}

export function openChange(agent: Agent, repo: string, number: number): void {
  const output = `https://github.com/${repo}/pull/${number}\n`;
  agent.call({
    uses: [{ does: "shell", target: "gh pr create --fill", argumentTokens: 300, output }],
  });
}
