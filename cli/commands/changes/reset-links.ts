import { actionCommand } from "@/cli/frame/action-command";
import resetLinks from "@/lib/actions/changes/reset-links";
import { countOf } from "@/lib/format/numbers";

export default actionCommand(resetLinks, {
  examples: ["outlay changes reset-links 3f9c2a1e"],
  arguments: ["run"],
  text: ({ undone }) => `Undid ${countOf(undone, "correction")}.`,
});
