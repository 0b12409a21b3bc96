import type { CommandList } from "@/cli/frame/command";

export const runCommands: CommandList = {
  runs: () => import("./runs"),
  run: () => import("./run"),
  calls: () => import("./calls"),
  items: () => import("./items"),
  role: () => import("./role"),
};
