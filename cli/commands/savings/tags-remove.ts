import { actionCommand } from "@/cli/frame/action-command";
import removeTags from "@/lib/actions/savings/remove-tags";
import { countOf } from "@/lib/format/numbers";

export default actionCommand(removeTags, {
  examples: ["outlay tags remove lean"],
  arguments: ["arm"],
  text: ({ removed }) => `Removed ${countOf(removed, "tag")}.`,
});
