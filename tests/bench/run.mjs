// Runs benchmark suites. `cargo xtask bench` builds what they measure, and then calls this.
// A suite is a module in suites/ whose default export takes a Bench.

import { existsSync, readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { compare } from "./harness/against.mjs";
import { Bench } from "./harness/bench.mjs";

const flag = { type: /** @type {const} */ ("boolean"), default: false, multiple: /** @type {const} */ (false) };
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: flag,
    tune: flag,
    cpu: flag,
    only: { type: "string", default: "" },
    data: { type: "string" },
    baseline: { type: "string" },
    against: { type: "string" },
    seconds: { type: "string", default: "540" },
  },
});

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

const known = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => file.replace(".mjs", ""));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) refuse(`There is no suite "${unknown}". The suites are: ${known.join(", ")}.`);
const suites = positionals.length > 0 ? positionals : known;

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`;
const build = options.tune ? "tune" : "release";
console.log(`Node ${process.version}; ${machine}; ${build} build; ${options.cpu ? "CPU" : "wall"} time.`);
console.log("Brackets and ± give 95% confidence intervals.");

await (options.against === undefined ? againstPeers() : againstBuild(options.against));

async function againstPeers() {
  for (const name of suites) {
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
}

/** @param {string} against the folder of a built site */
async function againstBuild(against) {
  if (!existsSync(join(against, "service-worker.js"))) refuse(`There is no built site in "${against}".`);
  const seconds = Number(options.seconds);
  if (!(seconds >= 0)) refuse("--seconds takes a number.");
  const all = [];
  for (const suite of suites) {
    const { duels = {} } = await import(`./suites/${suite}.mjs`);
    all.push(...Object.entries(duels).map(([part, play]) => [`${suite}/${part}`, play]));
  }
  // A part that is marked as slow takes minutes, and runs only if it is asked for.
  const wanted = all.filter(([name]) => name.includes(options.only) && (options.only || !name.endsWith("-slow")));
  if (wanted.length === 0) refuse(`No part matches. The parts are: ${all.map(([name]) => name).join(", ")}.`);
  console.log(`\n${await compare(wanted, { ...options, against, seconds })}`);
}
