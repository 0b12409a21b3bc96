import { UserError } from "@/lib/errors/user-error";
import { shortThreadId } from "@/lib/runs/names";

const LEAST_PREFIX = 4;

/** Returns a function that finds an id from all of it or from its start, in either case. */
export function idFinder(what: string, ids: readonly string[], help: string) {
  const exact = new Set(ids);
  const sorted = ids
    .map((id) => ({ id, key: id.toLowerCase() }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  return (typed: string): string => {
    if (exact.has(typed)) return typed;
    const start = typed.trim().toLowerCase();
    // Bisection, because a file may name as many runs as the store holds.
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.key ?? "") < start) low = middle + 1;
      else high = middle;
    }
    const [only, other] = sorted.slice(low, low + 2).filter(({ key }) => key.startsWith(start));
    if (!only || start.length < LEAST_PREFIX) {
      throw new UserError(`There is no ${what} "${typed}". ${help}`, "not-found");
    }
    if (!other || only.key === start) return only.id;
    throw new UserError(
      `"${typed}" starts more than one ${what}, such as ${only.id} and ${other.id}`,
    );
  };
}

/** A worker is also found by its id without its run's, which is how `outlay run` prints it. */
export function findThreadId(typed: string, ids: readonly string[], help: string): string {
  if (ids.includes(typed)) return typed;
  const shortIds = ids.map(shortThreadId);
  const short = idFinder("thread", shortIds, help)(shortThreadId(typed));
  const [only = typed, other] = ids.filter((id) => shortThreadId(id) === short);
  if (other === undefined) return only;
  throw new UserError(`"${typed}" names more than one thread: ${only} and ${other}`);
}
