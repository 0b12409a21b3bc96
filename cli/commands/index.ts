import type { CommandList } from "@/cli/frame/command";
import { changeCommands } from "./changes";
import { coreCommands } from "./core";
import { financeCommands } from "./finance";
import { flowCommands } from "./flow";
import { runCommands } from "./runs";
import { savingsCommands } from "./savings";
import { teamCommands } from "./team";

/** Every command, in the order of `outlay --help`. */
export const commands: CommandList = {
  ...coreCommands,
  ...runCommands,
  ...savingsCommands,
  ...changeCommands,
  ...flowCommands,
  ...financeCommands,
  ...teamCommands,
};
