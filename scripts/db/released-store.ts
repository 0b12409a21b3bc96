import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { generateTangledLogs } from "@/demo/claude-code/generate";
import { generateCodexLogs } from "@/demo/codex/generate";
import { connect } from "@/lib/store/database/connect";
import { scratchMachine } from "../product";

// Run after `npm run build`, when cutting a release. It makes a store as a user would.
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const REPO = "example/settlement";
const CHANGES = `repo,number,title,created at,merged at,additions,deletions
${REPO},1,Add a fee,2026-06-10T12:00:00Z,2026-06-11T12:00:00Z,120,10
${REPO},2,Round refunds,2026-06-12T12:00:00Z,,30,5
`;
const SETTINGS = `timeZone: UTC
cost: { hourlyRate: 120 }
finance:
  plans: [{ name: Seat, source: claude-code, monthlyPrice: 100, currency: USD, from: 2026-06-01 }]
`;
const PILOT = `name: settlement
repo: ${REPO}
baseline: { from: 2026-05-04, to: 2026-05-31 }
trial: { from: 2026-06-01, to: 2026-06-28 }
`;

const machine = scratchMachine();
try {
  // Sent as one archive, so that the store names no folder of this machine.
  const logs = [...generateTangledLogs(3).files, ...generateCodexLogs({ runs: 1 }).files];
  const archive = zipSync(Object.fromEntries(logs.map(({ path, text }) => [path, strToU8(text)])));
  const { url, stop } = await machine.serve("serve");
  await fetch(`${url}/api/ingest?name=logs.zip&person=engineer-1`, {
    method: "POST",
    body: Buffer.from(archive),
  });
  await stop();
  await machine.json("config", "import", machine.write("settings.yaml", SETTINGS));
  await machine.json("changes", "import", machine.write("changes.csv", CHANGES));
  await machine.json("changes", "log", `${REPO}#1`, "--review-minutes", "40");
  await machine.json("pilot", "create", machine.write("pilot.yaml", PILOT));
  const { rows } = await machine.json("report", "--by", "run", "--source", "claude-code");
  const run = rows[0].key;
  await machine.json("changes", "link", run, `${REPO}#1`);
  await machine.json("tag", "usual", "--run", run);
  await machine.json("role", run, run, "planner");
  await machine.json("finance", "invoice", "add", "2026-06", "101");
  await machine.json("finance", "close", "2026-06");
  const database = await connect(join(machine.home, "data", "outlay.db"));
  await database.query("VACUUM INTO ?", [join(machine.home, "whole.db")]).finally(database.close);
  const store = readFileSync(join(machine.home, "whole.db"));
  writeFileSync(`lib/store/released/${version}.db.gz`, gzipSync(store, { level: 9 }));
} finally {
  await machine.remove();
}
