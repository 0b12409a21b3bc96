import { expect, it } from "vitest";
import { ClaudeSession } from "@/demo/claude-code/session";
import { savedRuns } from "@/demo/test-runs";
import { weightSettings } from "@/lib/ledger/settings";
import { MINUTE } from "@/lib/time/zone";
import { curveOf } from "./activity";

it("leaves out a long pause and a wait for permission, but neither a short one nor a slow tool, and marks compactions", async () => {
  const session = new ClaudeSession();
  const { main } = session;
  main.prompt("Go. ");
  main.call({ uses: [{ does: "shell", target: "npm test", seconds: 20 * 60 }] });
  main.call({ uses: [{ does: "read", target: "secrets.txt", seconds: 600 * 60 }] });
  for (const minutes of [4, 30]) {
    main.call({ text: 10 });
    main.clock += minutes * MINUTE;
    main.prompt("Go on. ");
  }
  main.compact(false);
  main.call({ text: 10 });
  const [curve] = (await savedRuns(session.files())).map(({ tape }) =>
    curveOf(tape, weightSettings.parse({})),
  );
  expect((curve?.at(-1)?.activeMs ?? 0) / MINUTE).toBeCloseTo(24, 0);
  expect(curve?.map(({ compacted }) => compacted)).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});
