import type { CommandList } from "@/cli/frame/command";

export const teamCommands: CommandList = {};
