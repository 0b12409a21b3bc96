import { actionCommand } from "@/cli/frame/action-command";
import log from "@/lib/actions/changes/log";

export default actionCommand(log, {
  examples: [
    "outlay changes log example/service#12 --review-minutes 40",
    "outlay changes log example/service#12 --incident-at 2026-06-12T08:00:00Z --incident INC-7",
  ],
  arguments: ["change"],
  text: ({ change }) => `Logged on ${change}.`,
});
