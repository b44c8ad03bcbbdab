// Scanning: the live view through Chromium's fake camera, photos, and each way that they can fail.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import min2phase from "min2phase.js";
import { CHROMIUM } from "../support/browsers.mjs";
import { button, expect, expectInView, expectUsable, PHONE, test } from "../support/fixtures.mjs";

const [WIDTH, HEIGHT] = [320, 240];
const COLOURS = {
  U: [225, 225, 215],
  R: [180, 25, 30],
  F: [20, 150, 80],
  D: [225, 205, 30],
  L: [240, 115, 20],
  B: [20, 70, 190],
};
/** Three turns from solved, so that the solution's length tells whether it was read right. */
const FACES = min2phase.fromScramble("R U F").match(/.{9}/g);

/** The colour at a pixel of a face that is turned by an angle, under light that falls off to one side. */
function colourAt(face, angle, x, y) {
  const [across, down] = [x - WIDTH / 2, y - HEIGHT / 2];
  const size = Math.sqrt(face?.length ?? 9);
  const cell = [
    across * Math.cos(angle) + down * Math.sin(angle),
    down * Math.cos(angle) - across * Math.sin(angle),
  ].map((at) => size * (at / 150 + 0.5));
  if (!face || cell.some((at) => at < -0.05 || at > size + 0.05)) return [120, 105, 90];
  if (cell.some((at) => Math.abs(at - Math.round(at)) < 0.07)) return [15, 15, 15];
  return COLOURS[face[size * Math.floor(cell[1]) + Math.floor(cell[0])]].map((channel) => channel * (1 - x / 2000));
}

const pixels = (face, angle) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, at) => colourAt(face, angle, at % WIDTH, Math.floor(at / WIDTH)));

/** One frame a second of Y4M video, in which the first face is shown twice. */
function video() {
  const frames = [2, 0, 2, 5, 1, 4, 3].map((face, at) => {
    const all = pixels(FACES[face], 1.3 * at);
    const halved = all.filter((_, at) => at % 2 === 0 && Math.floor(at / WIDTH) % 2 === 0);
    const plane = (colours, base, weights) =>
      colours.map((colour) => base + colour.reduce((sum, it, at) => sum + it * weights[at], 0));
    const planes = [
      plane(all, 16, [0.257, 0.504, 0.098]),
      plane(halved, 128, [-0.148, -0.291, 0.439]),
      plane(halved, 128, [0.439, -0.368, -0.071]),
    ];
    return Array(8).fill(Buffer.concat([Buffer.from("FRAME\n"), Buffer.from(planes.flat())]));
  });
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F6:1 Ip A1:1 C420jpeg\n`), ...frames.flat()]);
}

async function photo(page, face, angle) {
  const address = await page.evaluate(
    ([data, width, height]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
      return canvas.toDataURL("image/jpeg");
    },
    [pixels(face, angle).flatMap((colour) => [...colour, 255]), WIDTH, HEIGHT],
  );
  return { name: "face.jpg", mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

async function expectRead(page) {
  await expect(page.getByText("Scanned, and every sticker is clear.")).toBeVisible({ timeout: 80_000 });
  await button(page, "Solve").click();
  await expect(page.getByText("Move 1 of 3")).toBeVisible();
}

test("with a camera, Scan is the way in, takes each face once, and stops", async ({ page: first }, testInfo) => {
  const outputPath = (name) => testInfo.outputPath(name);
  await first.goto("#/");
  writeFileSync(outputPath("cube.y4m"), video());
  const fakes = ["ui-for-media-stream", "device-for-media-stream"].map((name) => `--use-fake-${name}`);
  const browser = await chromium.launch({
    ...CHROMIUM,
    args: [...CHROMIUM.args, ...fakes, `--use-file-for-fake-video-capture=${outputPath("cube.y4m")}`],
  });
  const page = await browser.newPage(PHONE);
  await page.goto(`${first.url()}solve/start`);
  await expect(page.getByRole("link", { name: "3x3x3" })).toHaveAttribute("href", /scan$/);
  await page.getByRole("link", { name: "3x3x3" }).tap();
  await button(page, "Start the camera").tap();
  await expect(button(page, "Take face 1 again")).toBeEnabled();
  await expectInView(page.getByLabel("The camera"), button(page, "Take face 6 again"));
  const track = await page.getByLabel("The camera").evaluateHandle((video) => video.srcObject.getTracks()[0]);
  await expectRead(page);
  expect(await track.evaluate((it) => it.readyState)).toBe("ended");
  await browser.close();
});

test("photos are read in any order, survive a reload, and each failure has a way on", async ({ page }) => {
  await page.goto("#/solve/3x3x3/scan");
  await button(page, "Start the camera").click();
  await expect(page.getByRole("alert")).toContainText("use photos", { ignoreCase: true });
  const pick = (files) => page.getByLabel("Use photos").setInputFiles(files);
  await pick({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await expect(page.getByRole("alert")).toContainText("notes.png: This cannot be read as a picture.");
  await pick(await photo(page));
  await page.getByLabel("Corner 1").press("ArrowLeft");
  await expectUsable(page);
  await button(page, "Use this face").click();
  await button(page, "Take face 1 again").click();
  const photos = await Promise.all([4, 2, 0, 5, 3, 1].map((face, at) => photo(page, FACES[face], at)));
  await pick(photos.slice(0, 3));
  await expect(page.getByRole("group", { name: "3 of 6 faces" })).toBeVisible();
  await page.reload();
  await pick(photos.slice(3));
  await expectRead(page);
});

test("a 7x7x7 is read from photos", async ({ page }) => {
  // After 3Rw U Fw.
  const faces = [
    "UUUUUUUUUUUUUUUUUUUUUUUUUUUUFFFFFFFLLLLLLDLLLLLLD",
    "FFUBBBBFFRRRRRFFRRRRRFFRRRRRFFRRRRRFFRRRRRFFRRRRR",
    "FFFFFFRFFFFFFRFFFFFFRFFFFFFRDDDDDDRDDDDDDRDDDDDDR",
    "RRRRRRURRRRRRUDDDDBBBDDDDBBBDDDDBBBDDDDBBBDDDDBBB",
    "FFFFDDDLLLLLDDLLLLLDDLLLLLDDLLLLLBBLLLLLBBLLLLLBB",
    "LLLLLLLUUUBBBBUUUBBBBUUUBBBBUUUBBBBUUUBBBBUUUBBBB",
  ];
  await page.goto("#/solve/7x7x7/scan");
  const photos = await Promise.all([4, 2, 0, 5, 3, 1].map((face, at) => photo(page, faces[face], at)));
  await page.getByLabel("Use photos").setInputFiles(photos);
  await expectRead(page);
});
