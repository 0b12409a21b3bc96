import type { CommandList } from "@/cli/frame/command";

export const teamCommands: CommandList = {
  push: () => import("./push"),
  "team list": () => import("./list"),
  "team invite": () => import("./invite"),
  "team role": () => import("./role"),
  "team reset": () => import("./reset"),
  "team remove": () => import("./remove"),
  "team audit": () => import("./audit"),
  backup: () => import("./backup"),
  restore: () => import("./restore"),
  delete: () => import("./delete"),
};
