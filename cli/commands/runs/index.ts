import type { CommandList } from "@/cli/frame/command";

export const runCommands: CommandList = {
  runs: () => import("./runs"),
};
