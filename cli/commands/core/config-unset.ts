import { actionCommand } from "@/cli/frame/action-command";
import unset from "@/lib/actions/settings/unset";
import { changedSettings } from "./changed-settings";

export default actionCommand(unset, {
  examples: ["outlay config unset cost.hourlyRate"],
  arguments: ["key"],
  text: changedSettings,
});
