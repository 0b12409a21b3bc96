import { actionCommand } from "@/cli/frame/action-command";
import link from "@/lib/actions/changes/link";

export default actionCommand(link, {
  examples: [
    "outlay changes link 3f9c2a1e example/service#12",
    "outlay changes link 3f9c2a1e none --from example/service#12",
  ],
  arguments: ["run", "change"],
  text: ({ run, change }) => `Linked calls of run ${run} to ${change ?? "no change"}.`,
});
