import type { RunTrace } from "@/lib/ledger/trace";

export type RunPlace = Pick<RunTrace, "project"> & { repo?: string | null };

/** The repos that runs were seen to work on, by git remote and by project name. */
export type LearntRepos = ReadonlyMap<string, readonly string[]>;

const nameOfRepo = (repo: string) => repo.slice(repo.lastIndexOf("/") + 1);

/** What a run teaches, as pairs of a place and a repo. A fork's remote leads to its upstream. */
export function lessonsOf(run: RunPlace, openedIn: readonly string[]): [string, string][] {
  const remote = run.repo?.toLowerCase();
  const lessons: [string, string][] = [];
  for (const repo of new Set(remote ? [remote, ...openedIn] : openedIn)) {
    if (run.project) lessons.push([run.project, repo]);
    if (remote && repo !== remote) lessons.push([remote, repo]);
  }
  return lessons;
}

export function learn(lessons: Iterable<readonly [string, string]>): LearntRepos {
  const learnt = new Map<string, string[]>();
  for (const [place, repo] of lessons) learnt.set(place, [...(learnt.get(place) ?? []), repo]);
  return learnt;
}

/**
 * Whether a run works on a repo. Two projects may share a folder name, so a run that has a remote
 * goes by that. Where nothing else is known, a folder named like the repo counts.
 */
export function repoTest(
  run: RunPlace,
  learnt: LearntRepos,
  projects: Readonly<Record<string, string>>,
  openedIn: readonly string[] = [],
): (repo: string) => boolean {
  const remote = run.repo?.toLowerCase();
  const named = Object.hasOwn(projects, run.project) ? projects[run.project] : undefined;
  const known = [named, remote, ...openedIn, ...(learnt.get(remote ?? run.project) ?? [])];
  if (known.some(Boolean)) return (repo) => known.includes(repo);
  return (repo) => nameOfRepo(repo) === run.project.toLowerCase();
}

/** Those of `repos` for which `repoTest` may now answer otherwise, for some run. */
export function reposAffected(
  before: LearntRepos,
  after: LearntRepos,
  projects: Readonly<Record<string, string>>,
  repos: readonly string[],
): string[] {
  const differs = (place: string, repo: string) => {
    const [was, is] = [before.get(place), after.get(place)];
    if (was && is) return was.includes(repo) !== is.includes(repo);
    const learnt = was ?? is ?? [];
    if (nameOfRepo(repo) !== place.toLowerCase()) return learnt.includes(repo);
    // Most lessons only confirm the folder's name, but a run that knew another repo never went by it.
    const named = Object.hasOwn(projects, place) ? projects[place] : repo;
    return [named, ...learnt].some((known) => known !== repo);
  };
  const places = [...new Set([...before.keys(), ...after.keys()])];
  return repos.filter((repo) => places.some((place) => differs(place, repo)));
}
