import type { CommandList } from "@/cli/frame/command";

export const flowCommands: CommandList = {
  flow: () => import("./flow"),
  gate: () => import("./gate"),
  "gate notify": () => import("./gate-notify"),
  "pilot baseline": () => import("./pilot-baseline"),
  "pilot create": () => import("./pilot-create"),
  "pilot list": () => import("./pilot-list"),
  "pilot status": () => import("./pilot-status"),
  "pilot amend": () => import("./pilot-amend"),
  "pilot delete": () => import("./pilot-delete"),
  "pilot rewrite": () => import("./pilot-rewrite"),
};
