import { actionCommand } from "@/cli/frame/action-command";
import deleteData from "@/lib/actions/team/delete";
import { countOf } from "@/lib/format/numbers";
import { KEPT_AFTER_DELETION } from "@/lib/team/kept-after-deletion";

export default actionCommand(deleteData, {
  examples: ["outlay delete --project settlement", "outlay delete --person someone --confirm"],
  text: ({ deleted, runs }) =>
    deleted
      ? `Deleted ${countOf(runs, "run")}.\n${KEPT_AFTER_DELETION}`
      : `This would delete ${countOf(runs, "run")} for good. Add --confirm to do it.\n${KEPT_AFTER_DELETION}`,
});
