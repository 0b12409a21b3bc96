import { actionCommand } from "@/cli/frame/action-command";
import invite from "@/lib/actions/team/invite";
import { linkText } from "./link-text";

export default actionCommand(invite, {
  examples: ["outlay team invite someone@example.com --role finance"],
  arguments: ["email"],
  text: linkText,
});
