import { actionCommand } from "@/cli/frame/action-command";
import notify from "@/lib/actions/flow/gate-notify";
import { gateSentence } from "@/lib/flow/state";

export default actionCommand(notify, {
  examples: ["outlay changes sync acme/api && outlay gate notify"],
  text: ({ posted }) =>
    posted.map((gate) => `Posted: ${gateSentence(gate)}`).join("\n") || "No gate has changed.",
});
