import type { CommandList } from "@/cli/frame/command";

export const flowCommands: CommandList = {};
