import { actionCommand } from "@/cli/frame/action-command";
import tag from "@/lib/actions/savings/tag";
import { taggedSentence } from "@/lib/compare/wording";

export default actionCommand(tag, {
  examples: [
    "outlay tag lean --run 3f2a91c0 --task fees --outcome pass --score quality=4",
    "outlay tag lean --run 3f2a91c0 --calls 12-40 --phase build",
    "outlay tag usual --project settlement --role controller --until 2026-06-14",
  ],
  arguments: ["arm"],
  text: ({ arm, ...counts }) => taggedSentence({ ...counts, arms: [arm] }),
});
