import { join } from "node:path";
import { zipSync } from "fflate";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { formatCount } from "../lib/format/numbers";
import { expect, test } from "./support/fixtures";
import { stat } from "./support/pages";

const { files, billed } = generateClaudeLogs({ runs: 2 });
const calls = formatCount(billed.calls);

test("a folder goes in with an account of what was skipped, and an archive of it adds nothing", async ({
  page,
  outlay,
}) => {
  const folder = join(outlay.home, "logs");
  const damaged = files.map((file, index) =>
    index === 0 ? { ...file, text: `${file.text}{"type":"assistant",broken\n` } : file,
  );
  const strays = [
    { path: "notes.jsonl", text: '{"note":"not a log"}\n' },
    { path: "auth.json", text: "{}" },
  ];
  writeLogs(folder, [...damaged, ...strays]);
  await page.goto(new URL("/import", outlay.url).href);
  const result = page.getByTestId("import-result");

  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(stat(page, "New calls")).toHaveText(calls);
  await expect(stat(page, "Skipped files")).toHaveText("1");
  await expect(stat(page, "Skipped lines")).toHaveText("1");
  await expect(result.getByRole("table")).toContainText("logs/notes.jsonl");
  await expect(result).toContainText(/1 file was not sent.*logs\/auth\.json/);
  await expect(page.getByTestId("answer")).toContainText(`${calls} calls`);
  const { rows } = await outlay.json("report", "--by", "role");
  expect(rows.map(({ key }: { key: string }) => key)).toContain("reviewer");

  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, Buffer.from(text)])));
  await page.getByLabel("Choose files").setInputFiles(outlay.write("again.zip", zip));
  await expect(result).toContainText("Nothing new in again.zip");
  await expect(stat(page, "Already there")).toHaveText(calls);

  await result.getByRole("link", { name: "See where it went" }).click();
  await expect(stat(page, "Calls")).toHaveText(calls);
});

test("a dropped file that is no log is refused by name", async ({ page, outlay }) => {
  await page.goto(new URL("/import", outlay.url).href);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Milk, eggs\n"], "<b>list.txt"));
    return transfer;
  });
  await page.getByRole("group", { name: /Drop log files/ }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByTestId("import-result")).toContainText("Could not import <b>list.txt");
  await expect(page.getByTestId("import-result")).toContainText("Nothing could be read");
});

test("a command is copied on plain HTTP, where a page is given no clipboard", async ({
  page,
  outlay,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await page.goto(`${outlay.url}/import`);
  await page
    .getByRole("region", { name: "Agents on this machine" })
    .getByRole("button", { name: "Copy" })
    .click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.getByLabel("Repo or clone").press("ControlOrMeta+v");
  await expect(page.getByLabel("Repo or clone")).toHaveValue("outlay");
});
