// The player in another site's frame, and About.

import { button, expect, expectUsable, test } from "../support/fixtures.mjs";

test("Share gives a frame that plays on another origin, small and with storage blocked", async ({
  page: author,
  browser,
}) => {
  await author.goto(`#/analyse/3x3x3?${new URLSearchParams({ setup: "R U", moves: `U' R' // "><b>` })}`);
  await button(author, "Share").click();
  const page = await browser.newPage();
  const html = await author.getByLabel("The code to embed it").inputValue();
  await page.addInitScript(() => {
    window.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        window.touched.push(name);
        throw new DOMException("Blocked", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  });
  // The same server under another name is another origin.
  await page.goto(new URL("licences.txt", author.url().replace("127.0.0.1", "localhost")).href);
  await page.evaluate((html) => {
    document.body.innerHTML = html.replace(/width="\d+" height="\d+"/, 'width="240" height="240"');
  }, html);
  const frame = page.frameLocator("iframe");
  await button(frame, "Next").click();
  await expect(frame.locator("[aria-current=step]")).toHaveText("R'");
  await expect(button(frame, "Next")).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("link", { name: "Open in Cubarium" })).toHaveAttribute(
    "href",
    /#\/analyse\/3x3x3\?setup=R\+U/,
  );
  expect(await frame.locator("body").evaluate(() => window.touched)).toEqual([]);
  await page.close();
});

test("a frame takes a mask, and names a fault in one", async ({ page }) => {
  await page.goto(`#/embed/2x2x2?moves=R&mask=UUUU${"-".repeat(20)}`);
  await expect(button(page, "Next")).toBeVisible();
  await page.goto("#/embed/2x2x2?moves=R&mask=UUUU");
  await expect(page.getByRole("alert")).toContainText("24");
});

test("About has help, credits and the licences of what is shipped", async ({ page }) => {
  await page.goto("#/tartan");
  await button(page, "Help").click();
  await page.getByRole("link", { name: "About Cubarium" }).click();
  await expect(page.getByText("CiSRA Puzzle Competition")).toBeVisible();
  await expectUsable(page);
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  expect(await (await page.request.get(address)).text()).toMatch(/yew \d.*\(MIT OR Apache-2.0\)/);
});
