import { actionCommand } from "@/cli/frame/action-command";
import remove from "@/lib/actions/team/remove";

export default actionCommand(remove, {
  examples: ["outlay team remove someone@example.com"],
  arguments: ["email"],
  text: ({ email }) => `Removed ${email}. Their spend stays, unless you use \`outlay delete\`.`,
});
