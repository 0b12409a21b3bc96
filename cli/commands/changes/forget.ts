import { actionCommand } from "@/cli/frame/action-command";
import forget from "@/lib/actions/changes/forget";
import { countOf } from "@/lib/format/numbers";

export default actionCommand(forget, {
  examples: ["outlay changes forget example/service --confirm"],
  arguments: ["repo"],
  text: ({ repo, removed }) => `Deleted ${countOf(removed, "change")} of ${repo}.`,
});
