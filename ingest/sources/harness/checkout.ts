import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { repoOfRemote } from "../cues/remote";
import { smallFile } from "./beside";

export interface Checkout {
  root: string;
  /** The folder name of the main checkout, which a worktree shares. */
  name: string;
  repo?: string;
}

/** The git checkout around a folder, if that folder is on this machine. Git is never run. */
export function checkoutAround(folder: string): Checkout | undefined {
  // Looking at a network path from a log would contact the host that it names.
  if (!isAbsolute(folder) || folder.startsWith("//")) return undefined;
  try {
    if (!statSync(folder, { throwIfNoEntry: false })) return undefined;
    // A home folder under git holds dotfiles, not the projects below it.
    const home = resolve(homedir());
    for (
      let root = resolve(folder);
      root !== home && root !== dirname(root);
      root = dirname(root)
    ) {
      const entry = statSync(join(root, ".git"), { throwIfNoEntry: false });
      if (entry) return checkoutAt(root, entry.isFile());
    }
  } catch {
    // A folder that may not be read is named from its path alone.
  }
  return undefined;
}

function checkoutAt(root: string, isLinked: boolean): Checkout {
  let gitFolder = join(root, ".git");
  let name = basename(root);
  if (isLinked) {
    gitFolder = resolve(root, smallFile(gitFolder).replace("gitdir:", "").trim());
    if (basename(dirname(gitFolder)) === "worktrees") {
      gitFolder = dirname(dirname(gitFolder));
      const isHidden = basename(gitFolder).startsWith(".");
      name = basename(isHidden ? dirname(gitFolder) : gitFolder, ".git");
    }
  }
  return { root, name, repo: repoOfConfig(smallFile(join(gitFolder, "config"))) };
}

function repoOfConfig(config: string): string | undefined {
  const remotes = [...config.matchAll(/\[remote "([^"]+)"\][^[]*?\burl[ \t]*=[ \t]*"?([^\s"]+)/g)];
  const remote = remotes.find(([, name]) => name === "origin") ?? remotes[0];
  return repoOfRemote(remote?.[2]);
}
