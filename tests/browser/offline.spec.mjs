// Installing, working offline, taking updates, and telling a browser that it is too old.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOMS, scrambleBox, solve } from "../support/app.mjs";
import { expect, expectUsable, PHONE, test } from "../support/fixtures.mjs";
import { DIST } from "../support/server.mjs";

test.use({ serviceWorkers: "allow" });

const NEXT_BUILD = "0123456789ab";

/** Opens a route, and waits until the whole build is stored. */
async function visit(page, route) {
  await page.goto(route);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

const buildOf = (page) => page.locator("html").getAttribute("data-build");

/** Writes the site again as another build. Nothing of the old build's folder is left. */
function nextBuild(build) {
  const folder = test.info().outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const code = `build-${NEXT_BUILD}`;
  renameSync(join(folder, `build-${build}`), join(folder, code));
  const scripts = readdirSync(join(folder, code)).filter((name) => name.endsWith(".js"));
  const rewrite = (path, change) => writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  for (const path of ["index.html", "service-worker.js", ...scripts.map((name) => join(code, name))]) {
    rewrite(path, (text) => text.replaceAll(build, NEXT_BUILD));
  }
  const hash = (path) =>
    createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("base64");
  rewrite("service-worker.js", (text) =>
    text.replace(
      /"([^"]+)", "sha256-[^"]+"/g,
      (_, path) => `"${path}", "sha256-${hash(path === "./" ? "index.html" : path)}"`,
    ),
  );
  return folder;
}

/** Has the page look for an update, and gives the state in which that ends. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    dispatchEvent(new Event("online"));
    await found;
    const worker = /** @type {ServiceWorker} */ (registration.installing);
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

/** Waits until the cache of a build holds every file of the site but the service worker. */
async function expectCached(page, build) {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const count = async (build) => {
    const name = (await caches.keys()).find((name) => name.endsWith(build));
    return name && (await (await caches.open(name)).keys()).length;
  };
  await expect.poll(() => page.evaluate(count, build)).toBe(files.length - 1);
}

/** As a browser does when it is short of space. By default, it clears every build's cache. */
function clearCache(page, build = "") {
  return page.evaluate(async (build) => {
    for (const name of await caches.keys()) if (name.endsWith(build)) await caches.delete(name);
  }, build);
}

test("after one visit, every room works from a cold start with the server stopped", async ({ page, context, site }) => {
  await visit(page, "");
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await session.send("Network.clearBrowserCache");
  await page.close();
  site.stop();

  for (const [route, title] of ROOMS) {
    const fresh = await context.newPage();
    await fresh.goto(`index.html?from=mail${route}`);
    await expect(fresh.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(fresh.locator("main .picture").first()).toBeVisible();
    if (route === "#/solve") await solve(fresh, "3x3x3", "F2 D' L B2 U R' D2 F L2 U' B R2 D F'");
    await expect(fresh.getByRole("alert")).toHaveCount(0);
    await fresh.close();
  }
});

test("an update is offered, keeps work, and leaves other tabs with their own worker", async ({
  page,
  context,
  site,
}) => {
  await visit(page, "#/solve/2x2x2");
  const oldBuild = await buildOf(page);
  await solve(page, "2x2x2", "R U2 F'");
  const other = await context.newPage();
  await other.goto("#/settings");

  site.folder = nextBuild(oldBuild);
  expect(await lookForUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
  expect(await buildOf(page)).toBe(NEXT_BUILD);
  await expect(scrambleBox(page)).toHaveValue("R U2 F'");
  await solve(page, "2x2x2", "F R");
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining(NEXT_BUILD)]);

  await other.goto("#/solve/skewb");
  await solve(other, "skewb", "R U L'");
  expect(other.workers().map((worker) => worker.url())).toEqual([expect.stringContaining(oldBuild)]);
  await expect(other.getByRole("button", { name: "Update" })).toBeVisible();

  await other.close();
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(NEXT_BUILD)]);
});

test("an update that is cut off or half uploaded leaves the old version whole", async ({ page, site }) => {
  await visit(page, "#/solve/2x2x2");
  const oldBuild = await buildOf(page);
  site.folder = nextBuild(oldBuild);
  for (const spoil of [() => undefined, (bytes) => bytes.subarray(0, 1000)]) {
    site.tamper = (path, bytes) => (path.endsWith("worker_bg.wasm") ? spoil(bytes) : bytes);
    expect(await lookForUpdate(page)).toBe("redundant");
  }
  await expect(page.getByRole("button", { name: "Update" })).toBeHidden();
  site.stop();
  await page.reload();
  expect(await buildOf(page)).toBe(oldBuild);
  await solve(page, "2x2x2", "U F2 R'");
});

test("a cleared cache is refilled at the next visit, and a lost file when the connection returns", async ({
  page,
  site,
}) => {
  await visit(page, "#/solve/2x2x2");
  const build = await buildOf(page);
  await clearCache(page);
  await page.reload();
  await expectCached(page, build);

  const lost = await page.evaluate(async (path) => {
    const [name] = await caches.keys();
    return (await caches.open(name)).delete(path);
  }, `build-${build}/worker_bg.wasm`);
  expect(lost).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectCached(page, build);

  site.stop();
  await page.reload();
  await solve(page, "2x2x2", "U F2 R'");
});

test("refilling a cache keeps a waiting build's, which is refilled too", async ({ page, site }) => {
  await visit(page, "#/solve/2x2x2");
  const oldBuild = await buildOf(page);
  const update = nextBuild(oldBuild);
  site.folder = update;
  expect(await lookForUpdate(page)).toBe("installed");
  await clearCache(page);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectCached(page, NEXT_BUILD);

  // The running build's cache is now made after the waiting one's, which cannot be fetched again.
  await clearCache(page, oldBuild);
  site.folder = DIST;
  site.tamper = (path, bytes) => (path === "service-worker.js" ? readFileSync(join(update, path)) : bytes);
  await page.reload();
  await expectCached(page, oldBuild);
  site.stop();
  await page.reload();
  expect(await buildOf(page)).toBe(oldBuild);
  await solve(page, "2x2x2", "R U2 F'");

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
  expect(await buildOf(page)).toBe(NEXT_BUILD);
  await solve(page, "2x2x2", "F R");
});

test.describe("a browser", () => {
  test.use({ ...PHONE, serviceWorkers: "block" });
  const versions = (page) => page.getByText(/too old.*Chrome 111.*Firefox 121.*Safari 16\.4/);

  const without = (feature) =>
    `const { supports } = CSS; CSS.supports = (...query) => !String(query).includes("${feature}") && supports(...query);`;
  const LACKS = {
    WebAssembly: "delete window.WebAssembly;",
    SIMD: "WebAssembly.validate = (bytes) => !bytes.includes(0x7b);",
    "color-mix()": without("color-mix"),
    ":has()": without(":has"),
  };
  for (const [feature, script] of Object.entries(LACKS)) {
    test(`without ${feature} is told which versions will do`, async ({ page }) => {
      await page.addInitScript(script);
      await page.goto("#/solve");
      await expect(versions(page)).toBeVisible();
      await expect(page.locator("body")).not.toHaveClass(/opening-link/);
      await expect(page.getByText("Cubarium could not start")).toBeHidden();
    });
  }

  test("without modules is told too, by a script in ES5", async ({ page, site }) => {
    site.tamper = (path, bytes) => (path.endsWith("page-start.js") ? "" : bytes);
    await page.addInitScript(LACKS.WebAssembly);
    await page.goto("");
    await expect(versions(page)).toBeVisible();
    await expectUsable(page);
    await page.getByRole("button", { name: "Dismiss" }).tap();
    await expect(versions(page)).toBeHidden();

    const source = readFileSync(join(DIST, `build-${await buildOf(page)}/browser-check.js`), "utf8");
    const compiledTo = (target) => ts.transpile(source, { target });
    expect(compiledTo(ts.ScriptTarget.ES5)).toBe(compiledTo(ts.ScriptTarget.ESNext));
    expect(source, "a comma after the last argument is ES2017").not.toMatch(/,\s*\)/);
  });

  test("that is recent is told nothing", async ({ page }) => {
    await page.goto("#/solve/2x2x2");
    await solve(page, "2x2x2", "R U");
    await expect(versions(page)).toBeHidden();
  });
});
