import { readdirSync } from "node:fs";

// `npm run bench -- NAME [options]` runs bench/NAME.ts, which reads its own options.
const names = readdirSync(import.meta.dirname)
  .filter((file) => /^[\w-]+\.ts$/.test(file) && file !== "run.ts")
  .map((file) => file.replace(".ts", ""));
const [name] = /^\w/.test(process.argv[2] ?? "") ? process.argv.splice(2, 1) : ["import"];
if (name && names.includes(name)) await import(`./${name}.ts`);
else {
  console.error(`There is no benchmark named ${name}. Choose from: ${names.join(", ")}`);
  process.exitCode = 2;
}
