import type { CommandList } from "@/cli/frame/command";

export const financeCommands: CommandList = {
  finance: () => import("./statement"),
  "finance invoice add": () => import("./add-invoice"),
  "finance invoice remove": () => import("./remove-invoice"),
  "finance checklist": () => import("./checklist"),
  "finance close": () => import("./close"),
  "finance reopen": () => import("./reopen"),
};
