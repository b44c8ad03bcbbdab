// Runs benchmark suites. `cargo xtask bench` builds what they measure, and then calls this.
// A suite is a module in suites/ whose default export takes a Bench.

import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { Bench } from "./harness/bench.mjs";

const flag = { type: /** @type {const} */ ("boolean"), default: false, multiple: /** @type {const} */ (false) };
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: flag, tune: flag, cpu: flag, only: { type: "string", default: "" } },
});

const known = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => file.replace(".mjs", ""));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`;
const build = options.tune ? "tune" : "release";
console.log(`Node ${process.version}; ${machine}; ${build} build; ${options.cpu ? "CPU" : "wall"} time.`);

for (const name of positionals.length > 0 ? positionals : known) {
  const bench = new Bench(options);
  console.error(`\n==> ${name}`);
  try {
    const suite = await import(`./suites/${name}.mjs`);
    await suite.default(bench);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  await bench.close();
  console.log(`\n## ${name}\n\n${bench.report.table()}`);
}
