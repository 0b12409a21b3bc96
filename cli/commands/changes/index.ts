import type { CommandList } from "@/cli/frame/command";

export const changeCommands: CommandList = {
  "changes sync": () => import("./sync"),
  "changes import": () => import("./import"),
  "changes template": () => import("./template"),
  "changes list": () => import("./list"),
  "changes summary": () => import("./summary"),
  "changes show": () => import("./show"),
  "changes unlinked": () => import("./unlinked"),
  "changes link": () => import("./link"),
  "changes reset-links": () => import("./reset-links"),
  "changes log": () => import("./log"),
  "changes repos": () => import("./repos"),
  "changes forget": () => import("./forget"),
  check: () => import("./check"),
};
