import { actionCommand } from "@/cli/frame/action-command";
import action from "@/lib/actions/finance/remove-invoice";

export default actionCommand(action, {
  examples: ["outlay finance invoice remove 3f9c1a7b20"],
  arguments: ["id"],
  text: ({ id }) => `Removed invoice ${id}.`,
});
