// Installing, working offline, and taking updates.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOMS, scrambleBox, solve } from "../support/app.mjs";
import { expect, test } from "../support/fixtures.mjs";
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
