import { actionCommand } from "@/cli/frame/action-command";
import role from "@/lib/actions/runs/role";

export default actionCommand(role, {
  examples: ["outlay role 3f2a9c1e a71b reviewer", "outlay role 3f2a9c1e a71b auto"],
  arguments: ["run", "thread", "role"],
  text: ({ thread, role: given }) =>
    given === "auto"
      ? `The evidence decides the role of ${thread} again.`
      : `The role of ${thread} is now ${given}.`,
});
