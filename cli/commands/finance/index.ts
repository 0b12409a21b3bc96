import type { CommandList } from "@/cli/frame/command";

export const financeCommands: CommandList = {};
