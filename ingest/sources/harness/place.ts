import { labelOf } from "../label";
import type { Place } from "../source";
import { checkoutAround } from "./checkout";

const LONGEST_PATH = 400;
const MOST_PLACES_HELD = 5000;
/** Where tools and people put worktrees: inside the repository, or in a folder named for it. */
const WORKTREE = /^(.*?([^/]+?))(?:\/\.claude\/worktrees|\/\.?worktrees|[.-]worktrees)\/[^/]+/;
const INNER_WORKTREE = /^(?:\.claude\/worktrees|\.?worktrees)\/[^/]+\//;
const OUTSIDE = /^(?:\/|~|[A-Za-z]:\/|\.\.\/)/;

const places = new Map<string | undefined, Place>();

export function placeOf(folder: string | undefined): Place {
  let place = places.get(folder);
  if (!place) {
    if (places.size >= MOST_PLACES_HELD) places.clear();
    place = findPlace(slashed(folder).replace(/\/+$/, ""));
    places.set(folder, place);
  }
  return place;
}

function findPlace(folder: string): Place {
  const checkout = checkoutAround(folder);
  const worktree = checkout ? undefined : worktreeOf(folder);
  const main = worktree && checkoutAround(worktree.main);
  const roots = [checkout?.root, worktree?.root, worktree?.main, folder]
    .filter((root) => root)
    .map((root) => `${slashed(root)}/`);
  return {
    project: labelOf(checkout?.name ?? worktree?.name ?? folder.split("/").at(-1)),
    repo: (checkout ?? main)?.repo,
    relative(logged) {
      const path = slashed(logged);
      const root = roots.find((candidate) => path.startsWith(candidate));
      if (!root && OUTSIDE.test(path)) return path.split("/").filter(Boolean).slice(-2).join("/");
      return path
        .slice(root?.length ?? (path.startsWith("./") ? 2 : 0))
        .replace(INNER_WORKTREE, "");
    },
  };
}

/** A worktree that is gone, or on another machine, is known by its path. */
function worktreeOf(folder: string): { root: string; main: string; name: string } | undefined {
  const [root, main, name] = (folder.includes("worktrees/") && WORKTREE.exec(folder)) || [];
  if (!root || !main || !name) return undefined;
  // `~/.codex/worktrees/<id>/<repo>` and `~/worktrees/<repo>` are not named for what holds them.
  const isShared = name.startsWith(".") || /^(?:[A-Za-z]:)?\/(?:home|Users)\/[^/]+$/.test(main);
  return isShared ? undefined : { root, main, name };
}

function slashed(path: string | undefined): string {
  return (labelOf(path, LONGEST_PATH) ?? "").replaceAll("\\", "/");
}
