// The frame round the rooms: the home page, routes, links and sharing.

import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import { expectSolved, ROOMS, scrambleBox, solve, solveRoute } from "../support/app.mjs";
import { downloaded, expect, expectUsable, openFile, PHONE, sharedLink, test } from "../support/fixtures.mjs";

const readQr = createRequire(import.meta.url)("jsqr");

/** A packed link with a right checksum, made as docs/formats.md says. */
function packed(kind, version, payload = [0]) {
  const body = Buffer.from([kind, version, ...payload]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(body));
  return `#p/${Buffer.concat([body, checksum]).toString("base64url").replace(/[-_]$/, "$&A")}`;
}

test("the home page is painted without any wasm, and says if that cannot be had", async ({ page, site }) => {
  site.tamper = (path, bytes) => (path.endsWith(".wasm") ? undefined : bytes);
  await page.goto("");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The mathematics of cube puzzles");
  await expect(page.getByText("Cubarium could not start")).toBeVisible();
});

test("a link to a room paints its heading without any wasm", async ({ page, site }) => {
  site.tamper = (path, bytes) => (path.endsWith(".wasm") ? undefined : bytes);
  await page.goto("#p/AgFqAADujR5B");
  await expect(page.getByRole("heading", { name: "God’s numbers", level: 1 })).toBeVisible();
});

test("the home page pictures every room, and Back and Forward move among them", async ({ page }) => {
  await page.goto("");
  const heading = page.getByRole("heading", { level: 1 });
  await page.locator(".home-foot").scrollIntoViewIfNeeded();
  await expect(page.locator(".door-picture > *")).toHaveCount(ROOMS.length);
  expect(page.workers()).toEqual([]);
  for (const [index, [, title]] of ROOMS.entries()) {
    await page.locator(".doors a").nth(index).click();
    await expect(heading).toHaveText(title);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("navigation", { name: "Rooms" }).getByRole("link").nth(index)).toHaveAttribute(
      "aria-current",
      "page",
    );
    await page.goBack();
    await page.locator(".home-foot").scrollIntoViewIfNeeded();
    await expect(page.locator(".door-picture > *")).toHaveCount(ROOMS.length);
  }
  await page.goForward();
  await expect(heading).toHaveText(/Magic cubes/);
});

test("Back returns to the position of the last link", async ({ page }) => {
  for (const moves of ["R U", "F2 R'"]) {
    await page.goto(solveRoute("2x2x2", moves));
    await expectSolved(page, "2x2x2", moves);
  }
  await page.goBack();
  await expect(scrambleBox(page)).toHaveValue("R U");
  await expectSolved(page, "2x2x2", "R U");
});

test("a damaged, newer, huge or unknown link says so, and harms no work", async ({ page }) => {
  await page.goto("#/solve/2x2x2");
  await solve(page, "2x2x2", "R U F");
  const link = await sharedLink(page);
  /** @type {[string, RegExp][]} */
  const cases = [
    [link.slice(0, -3), /damaged/],
    [packed(9, 1), /newer version/],
    [`#p/${"A".repeat(1_500_000)}`, /damaged/],
    ["#/<img src=x>", /no page at this address/],
    ...[1, 2, 3, 4, 5].map((kind) => /** @type {[string, RegExp]} */ ([packed(kind, 200), /newer version/])),
  ];
  for (const [address, message] of cases) {
    await page.goto("#/settings");
    await page.evaluate((address) => location.assign(address), address);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  await page.goto("#/solve/2x2x2");
  await expect(scrambleBox(page)).toHaveValue("R U F");
});

test("a shared link, its QR code and the clipboard agree, and markup stays text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = 'R U // <img src=x onerror="alert(1)"> =1+1';
  await page.goto("#/solve/2x2x2");
  await scrambleBox(page).fill(text);
  await expectSolved(page, "2x2x2", "R U");
  const share = page.getByRole("button", { name: "Share", exact: true });
  await share.click();
  const link = await page.getByTestId("link").inputValue();

  const SIDE = 400;
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate((svg, side) => {
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(side, side).getContext("2d"));
    const scale = side / /** @type {SVGSVGElement} */ (svg).viewBox.baseVal.width;
    canvas.scale(scale, scale);
    canvas.fill(new Path2D(svg.querySelector("path")?.getAttribute("d") ?? ""));
    return canvas.getImageData(0, 0, side, side).data;
  }, SIDE);
  const grey = Uint8ClampedArray.from(pixels, (_, index) => 255 - pixels[index | 3]);
  expect(readQr(grey, SIDE, SIDE)?.data).toBe(link);

  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("dialog").getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const png = await downloaded(page.getByRole("button", { name: "PNG" }));
  expect(png.bytes.subarray(1, 4).toString()).toBe("PNG");
  await page.keyboard.press("Escape");
  await expect(share).toBeFocused();

  await scrambleBox(page).fill("F");
  await page.goto(`${link}.`);
  await expect(scrambleBox(page)).toHaveValue(text);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a link past 8,000 characters travels as a file", async ({ page }) => {
  const text = `R U // ${"long comment ".repeat(600)}`;
  await page.goto("#/solve/2x2x2");
  await scrambleBox(page).fill(text);
  await expectSolved(page, "2x2x2", "R U");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const file = await downloaded(page.getByRole("button", { name: "Save as a file" }));
  await page.keyboard.press("Escape");
  await scrambleBox(page).fill("F");

  await page.goto("#/settings");
  await openFile(page, "Open a file", file.text.slice(0, -40));
  await expect(page.getByRole("alert")).toHaveText(/damaged/);
  await openFile(page, "Open a file", file.text + "A".repeat(4_000_000));
  await expect(page.getByRole("alert")).toHaveText(/too long/);
  await openFile(page, "Open a file", Buffer.from(`\ufeff${file.text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(scrambleBox(page)).toHaveValue(text);
});

test("the keyboard skips to the content without losing the route", async ({ page }) => {
  await page.goto("#/settings");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Export all work" })).toBeFocused();
  await expect(page).toHaveURL(/#\/settings$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every page is usable by everyone", async ({ page }) => {
    for (const route of ["#/", "#/settings", "#p/damaged", ...ROOMS.map(([route]) => route)]) {
      await test.step(route, async () => {
        await page.goto(route);
        await page.locator("body:has(#link-solve[aria-current]) h1").waitFor();
        await expectUsable(page);
      });
    }
  });

  test("so are the share dialog and the notices", async ({ page }) => {
    await page.goto(solveRoute("2x2x2", "R U"));
    await page.getByRole("button", { name: "Share", exact: true }).tap();
    await expectUsable(page);
    await page.goto("#p/damaged");
    await page.locator(".notice").evaluateAll((notices) => notices.map((notice) => notice.removeAttribute("hidden")));
    await expectUsable(page);
  });
});
