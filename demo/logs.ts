import { DAY, HOUR, MINUTE } from "@/lib/time/zone";
import type { Agent, LogFile } from "./agent/agent";
import { Dice } from "./agent/dice";
import { commit, implement, openChange, review } from "./agent/habits";
import { controllerRun, marathonRun, researchRun, soloRun } from "./agent/runs";
import { ClaudeSession } from "./claude-code/session";
import { CodexSession } from "./codex/session";
import { type DemoPlan, type WorkItem, workingDays } from "./plan";
import { type DemoRepo, SETTLEMENT, STOREFRONT } from "./repos";

const SMALL_MODEL = "claude-haiku-4-5";
const MIDDLE_MODEL = "claude-sonnet-4-6";
const MARATHON_WINDOW = 130_000;
/** The working day on which each repo has its long hunt. */
const MARATHON_DAYS = new Map([
  [SETTLEMENT, 66],
  [STOREFRONT, 31],
]);

/** The logs of one person's runs, a run at a time. */
export function* logsOfPerson(plan: DemoPlan, person: string): Generator<LogFile[]> {
  for (const item of plan.items) {
    if (item.person === person && item.work !== "manual") yield changeLogs(item);
  }
  const repo = SETTLEMENT.people.includes(person) ? SETTLEMENT : STOREFRONT;
  const dice = new Dice(plan.people.indexOf(person) + 1);
  for (const [index, day] of workingDays(plan).entries()) {
    if (day + DAY > plan.now) break;
    const isMarathon = person === repo.people[0] && index === MARATHON_DAYS.get(repo);
    if (isMarathon || dice.chance(0.05)) yield looseLogs(person, repo, day, dice, isMarathon);
  }
}

function folderOf(person: string, repo: string): string {
  return `/home/${person}/code/${repo.split("/").at(-1)}`;
}

function changeLogs(item: WorkItem): LogFile[] {
  const { title, branch, rounds, lean } = item;
  const start = { id: item.run, seed: item.seed, at: item.startedAt, title, branch };
  const folder = folderOf(item.person, item.repo);
  const model = item.work === "solo" && item.seed % 2 === 0 ? MIDDLE_MODEL : undefined;
  const session =
    item.work === "codex"
      ? new CodexSession({ ...start, folder, repo: item.repo })
      : new ClaudeSession({ ...start, folder, model });
  const task = { title, paths: item.files.map(({ path }) => path) };
  if (item.work === "controller") {
    const reviewerModel = lean ? MIDDLE_MODEL : undefined;
    controllerRun(session.main, task, { rounds, lean, explorerModel: SMALL_MODEL, reviewerModel });
  } else soloRun(session.main, task);
  if (item.work === "codex") {
    const agent: Agent = session.main;
    agent.dispatch({ description: "Review the change" }, (worker) => review(worker, task.paths));
  }
  deliver(session.main, item, task.paths);
  return session.files();
}

/** Opens the change when the plan says so, and comes back to it if a reviewer asks. */
function deliver(agent: Agent, item: WorkItem, paths: string[]): void {
  commit(agent, item.commit);
  agent.clock = Math.max(agent.clock, item.openedAt - 10_000);
  openChange(agent, item.repo, item.number);
  if (item.reworkAt === undefined) return;
  agent.clock = item.reworkAt;
  agent.prompt("Answer the comments on the pull request. ", 400);
  implement(agent, paths.slice(0, 2));
  commit(agent, agent.dice.hex(40));
}

/** Work that leads to no change: a question about the code, or a long hunt for a fault. */
function looseLogs(person: string, repo: DemoRepo, day: number, dice: Dice, isMarathon: boolean) {
  const [subject, module] = dice.pick(repo.subjects);
  const title = isMarathon ? `Track down a flaky test in ${subject}` : `Explain ${subject}`;
  const session = new ClaudeSession({
    seed: dice.between(1, 2 ** 24),
    at: day + 9 * HOUR + dice.between(0, 360) * MINUTE,
    folder: folderOf(person, repo.name),
    windowLimit: isMarathon ? MARATHON_WINDOW : undefined,
    title,
  });
  const paths = ["index", "rules", "store"].map((name) => `${module}/${name}.ts`);
  (isMarathon ? marathonRun : researchRun)(session.main, { title, paths });
  return session.files();
}
