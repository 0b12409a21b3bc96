import type { CommandList } from "@/cli/frame/command";
import { BARE } from "@/cli/frame/program";

export const coreCommands: CommandList = {
  [BARE]: () => import("./bare"),
  ingest: () => import("./ingest"),
  report: () => import("./report"),
  doctor: () => import("./doctor"),
  demo: () => import("./demo"),
  serve: () => import("./serve"),
  "config get": () => import("./config-get"),
  "config set": () => import("./config-set"),
  "config unset": () => import("./config-unset"),
  "config import": () => import("./config-import"),
};
