import type { CommandList } from "@/cli/frame/command";

export const savingsCommands: CommandList = {};
