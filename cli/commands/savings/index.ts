import type { CommandList } from "@/cli/frame/command";

export const savingsCommands: CommandList = {
  findings: () => import("./findings"),
  levers: () => import("./levers"),
  whatif: () => import("./whatif"),
  study: () => import("./study"),
  tag: () => import("./tag"),
  "tags import": () => import("./tags-import"),
  "tags list": () => import("./tags-list"),
  "tags remove": () => import("./tags-remove"),
  compare: () => import("./compare"),
};
