import { actionCommand } from "@/cli/frame/action-command";
import remove from "@/lib/actions/flow/pilot-delete";

export default actionCommand(remove, {
  examples: ["outlay pilot delete settlement"],
  arguments: ["name"],
  text: ({ name }) => `Deleted ${name}.`,
});
