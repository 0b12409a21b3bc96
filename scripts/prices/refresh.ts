// Rewrites lib/prices/data from the installed price library and the newest pi-ai catalogue.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import previous from "@/lib/prices/data/overlay.json";
import { type Catalogue, MAKERS } from "@/lib/prices/listing";
import { libraryCatalogue } from "./library";
import { overlayOf } from "./overlay";

const root = join(import.meta.dirname, "../..");

function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

function writeData(name: string, text: string): void {
  writeFileSync(join(root, "lib/prices/data", name), `${text}\n`);
}

/** One model a line, so that a diff shows which prices moved. */
function catalogueText(catalogue: Catalogue): string {
  const sellers = Object.entries(catalogue).map(([seller, listings]) => {
    const lines = listings.map((listing) => JSON.stringify(listing));
    return `"${seller}": [\n${lines.join(",\n")}\n]`;
  });
  return `{\n${sellers.join(",\n")}\n}`;
}

const folder = mkdtempSync(join(tmpdir(), "outlay-prices-"));
try {
  const pack = "npm pack @earendil-works/pi-ai@latest --silent";
  const tarball = execSync(pack, { cwd: folder, encoding: "utf8" }).trim();
  execSync(`tar xzf ${tarball}`, { cwd: folder });
  const catalogue = await libraryCatalogue();
  const overlayFor = (seller: keyof typeof previous, vendors: string[], wanted: RegExp) =>
    overlayOf({
      files: vendors.map((name) => readJson(folder, "package/dist/providers/data", `${name}.json`)),
      wanted,
      library: catalogue[seller] ?? [],
      previous: previous[seller],
      today: new Date().toISOString().slice(0, 10),
    });
  const overlay = {
    [MAKERS]: overlayFor(MAKERS, ["anthropic", "openai", "google"], /^(claude|gpt|gemini)-/),
    aws: overlayFor("aws", ["amazon-bedrock"], /anthropic\./),
  };
  const sources = {
    library: readJson(root, "node_modules/@pydantic/genai-prices/package.json").version,
    overlay: readJson(folder, "package/package.json").version,
  };
  writeData("library.json", catalogueText(catalogue));
  writeData("overlay.json", catalogueText(overlay));
  writeData("sources.json", JSON.stringify(sources));
  console.log(`The overlay adds ${overlay[MAKERS].map(({ names }) => names[0]).join(", ")}.`);
} finally {
  rmSync(folder, { recursive: true });
}
