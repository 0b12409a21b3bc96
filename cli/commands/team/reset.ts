import { actionCommand } from "@/cli/frame/action-command";
import reset from "@/lib/actions/team/reset";
import { linkText } from "./link-text";

export default actionCommand(reset, {
  examples: ["outlay team reset someone@example.com"],
  arguments: ["email"],
  text: linkText,
});
