// The npm package, installed from its tarball outside the checkout: in Node, in a plain page and under Vite.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import * as vite from "vite";
import { installPackage } from "../support/package.mjs";

let folder;
test.beforeAll(() => {
  folder = installPackage();
});
test.afterAll(() => rmSync(folder, { recursive: true }));

/** It returns only if the script exits by itself. */
const node = (script) =>
  execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: folder,
    timeout: 80_000,
    env: { ...process.env, FORCE_COLOR: "0" },
  })
    .toString()
    .trim();

const EVERY_FUNCTION = `
  const position = { moves: "R U F2" };
  const sudoku = await cubarium.makeSudoku("Hi there!", { length: "minutes" });
  const stages = [];
  const stop = new AbortController();
  const onProgress = ({ stage }) => stages.push(stage) && stop.abort();
  const long = { moves: (await cubarium.scramble("3x3x3", { seed: 1 })).moves };
  const result = JSON.stringify([
    await cubarium.prove("3x3x3", long, { signal: stop.signal, onProgress }).catch((error) => error.name),
    await cubarium.solve("3x3x3", { stickers: (await cubarium.apply("3x3x3", position)).stickers }),
    (await cubarium.prove("3x3x3", { moves: "R U F2 D L' B R2 U' F D2 B' L" })).optimal,
    (await cubarium.find("3x3x3", position, { goal: "cross", count: 2 })).length,
    (await cubarium.teach("2x2x2", position)).length > 0,
    (await cubarium.validate("2x2x2", { stickers: "U".repeat(24) })).valid,
    (await cubarium.draw("skewb", { moves: "R" }, { view: "solid" })).includes("<svg"),
    (await cubarium.solveSudoku(sudoku.link)).solutions[0].message,
    (await cubarium.checkMagic((await cubarium.buildMagic(6, "pantriagonal")).cells)).class,
    await cubarium.scan("3x3x3", [{ width: 30, height: 30, data: new Uint8ClampedArray(3600) }]).catch((error) => error.code),
    await cubarium.solve("3x3x3", position, { time: 1 }).catch((error) => error instanceof Error && error.code),
  ]);`;
const EXPECTED = JSON.stringify([
  "AbortError",
  { moves: "F2 U' R'", length: 3, optimal: true },
  true,
  2,
  true,
  false,
  true,
  "Hi there!",
  "pantriagonal",
  "scan/no-face",
  "argument/bad-argument",
]);

test("every function works in Node, which then exits", () => {
  expect(node(`import * as cubarium from "cubarium"; ${EVERY_FUNCTION} console.log(result);`)).toBe(EXPECTED);
});

test("the README's examples print what their comments say", () => {
  const readme = readFileSync(join(folder, "node_modules/cubarium/README.md"), "utf8");
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  expect(examples.length).toBeGreaterThan(2);
  for (const example of examples) {
    expect(node(example)).toBe([...example.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]).join("\n"));
  }
});

test("its types accept a right call and refuse a wrong one", () => {
  writeFileSync(
    join(folder, "typed.mts"),
    `import { solve } from "cubarium";
    export const length: number = (await solve("3x3x3", { moves: "R" }, { metric: "qtm" })).length;
    // @ts-expect-error
    await solve("3x3x3", { moves: 1 });`,
  );
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  const options = "--noEmit --strict --module nodenext --target es2022 typed.mts".split(" ");
  expect(execFileSync(process.execPath, [tsc, ...options], { cwd: folder }).toString()).toBe("");
});

const HOST = { host: "127.0.0.1", port: 0 };
const SERVERS = {
  "a plain page": (config) => vite.preview({ ...config, build: { outDir: "." } }),
  "Vite's development server": async (config) => (await vite.createServer(config)).listen(),
  "Vite's build": async (config) => (await vite.build(config)) && vite.preview(config),
};

for (const [name, serve] of Object.entries(SERVERS)) {
  test(`every function works in ${name}`, async ({ page }) => {
    const source = name === "a plain page" ? "./node_modules/cubarium/index.js" : "cubarium";
    const script = `import * as cubarium from "${source}"; (async () => { ${EVERY_FUNCTION} document.body.textContent = result; })();`;
    writeFileSync(join(folder, "index.html"), `<!doctype html><body><script type="module">${script}</script>`);
    const server = await serve({ root: folder, configFile: false, logLevel: "error", server: HOST, preview: HOST });
    const hosts = new Set();
    page.on("request", (request) => hosts.add(new URL(request.url().replace("blob:", "")).hostname));
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("body")).toHaveText(EXPECTED, { timeout: 80_000 });
    expect([...hosts]).toEqual([HOST.host]);
    await page.close();
    await server.close();
  });
}
