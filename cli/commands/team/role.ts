import { actionCommand } from "@/cli/frame/action-command";
import changeRole from "@/lib/actions/team/role";

export default actionCommand(changeRole, {
  examples: ["outlay team role someone@example.com admin"],
  arguments: ["email", "role"],
  text: ({ email, role }) => `${email} now has the ${role} role.`,
});
