import type { CommandList } from "@/cli/frame/command";

export const changeCommands: CommandList = {
  "changes import": () => import("./import"),
};
