// The guide's words, obeyed to the letter on a physical puzzle, from its first hold to its last turn.

import { openSolver, solveRoute } from "../support/app.mjs";
import { Beginner } from "../support/beginner.mjs";
import { button, expect, test } from "../support/fixtures.mjs";
import { cube, megaminx, PhysicalPuzzle, pyraminx, skewb } from "../support/physical.mjs";

const WESTERN = ["red", "blue", "white", "orange", "green", "yellow"];
const BLUE_OPPOSITE_WHITE = ["red", "yellow", "white", "orange", "green", "blue"];
const MIRRORED = ["orange", "blue", "white", "red", "green", "yellow"];
const TWELVE = "white,grey,red,pink,yellow,cream,dark blue,light blue,dark green,light green,purple,orange".split(",");

/** Points round their own middle, at a size that does not depend on the picture's. */
function normalised(points) {
  const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const offsets = points.map(([x, y]) => [x - middle[0], y - middle[1]]);
  const size = Math.hypot(...offsets.flat()) / Math.sqrt(points.length);
  return offsets.map(([x, y]) => [x / size, y / size]);
}

/** Runs in the page: the middle of each sticker on the screen. */
function middles(stickers) {
  return stickers.map(({ firstChild: cell }) => {
    const outline = [...Array(60).keys()].map((step) => cell.getPointAtLength((cell.getTotalLength() * step) / 60));
    const onScreen = outline.map((point) => point.matrixTransform(cell.getScreenCTM()));
    return ["x", "y"].map((axis) => onScreen.reduce((sum, point) => sum + point[axis], 0) / 60);
  });
}

/** Copies the face that the beginner is looking at, by where its stickers are and nothing else. */
async function copyFace(page, beginner) {
  const { puzzle, setsCentres } = beginner;
  const [cells, seen] = [page.locator(".paint-net [data-hit]"), puzzle.look()];
  const spots = await cells.evaluateAll(middles);
  const real = normalised(seen.map(({ at }) => at));
  const stickers = normalised(spots).map(
    ([x, y]) => seen[real.findIndex((at) => Math.hypot(at[0] - x, at[1] - y) < 0.2)],
  );
  expect(new Set(stickers), "the face stands as it is drawn").toEqual(new Set(seen));
  // Whatever is framed gets its colour, until the face is full.
  const framed = () => cells.evaluateAll((all) => all.findIndex((cell) => cell.querySelector('[stroke="#38b6ff"]')));
  for (let at = await framed(); at >= 0; at = await framed()) {
    await page.locator(`.brushes [aria-label^="${stickers[at].colour}, "]`).dispatchEvent("click");
    beginner.taps += 1;
  }
  if (!setsCentres) return;
  await button(page, "Set centres").click();
  for (const [at, text] of (await cells.allTextContents()).entries()) {
    const wanted = /\d/.test(text) ? String(stickers[at].number) : "↑→↓←"[stickers[at].twist];
    while (text && (await cells.nth(at).textContent()) !== wanted) await cells.nth(at).click();
  }
}

/** Paints every face. On the way the user reloads and goes back, and each time drops the puzzle. */
async function paint(page, beginner) {
  const count = beginner.puzzle.shape.faces.length;
  const words = page.locator(".paint-words p");
  const arrive = async (face) => {
    await expect(page.getByRole("heading", { name: `Face ${face} of ${count}` })).toBeVisible();
    beginner.puzzle.pickUp();
    beginner.obey(await words.innerText());
  };
  const holds = [];
  for (let face = 1; face <= count; face++) {
    if (face === 3) await page.reload();
    await arrive(face);
    if (face === 2 || face === 4) {
      await button(page, "Previous face").click();
      await arrive(face - 1);
      expect(beginner.puzzle.hold).toBe(holds.at(-1));
      await button(page, "Next face").click();
      await arrive(face);
    }
    holds.push(beginner.puzzle.hold);
    const before = await words.innerText();
    await copyFace(page, beginner);
    expect(await words.innerText()).toBe(before);
    if (face < count) await button(page, "Next face").click();
  }
}

/** Makes every move. After the second the user reloads, and drops the puzzle. */
async function follow(page, beginner) {
  const [hold, step] = [page.locator(".following-hold"), page.locator(".player-step p")];
  const total = Number((await step.innerText()).match(/^Move 1 of (\d+)/)[1]);
  for (let move = 1; move <= total; move++) {
    if (move === 3) await page.reload();
    await expect(step).toContainText(`Move ${move} of ${total}`);
    if (move === 1 || move === 3) {
      beginner.puzzle.pickUp();
      beginner.obey(await hold.innerText());
    }
    beginner.obey(await step.evaluate(({ lastChild }) => lastChild.textContent));
    await page.locator(".player-buttons .primary").dispatchEvent("click");
  }
  await expect(step).toContainText("Your puzzle is solved.");
}

for (const [name, shape, colours, scheme] of [
  ["2x2x2", cube(2), MIRRORED, "mirrored"],
  ["3x3x3", cube(3), WESTERN, "standard"],
  ["3x3x3", cube(3), BLUE_OPPOSITE_WHITE, "blue opposite white"],
  ["4x4x4", cube(4), BLUE_OPPOSITE_WHITE, "blue opposite white"],
  ["6x6x6", cube(6), MIRRORED, "mirrored"],
  ["pyraminx", pyraminx, ["green", "red", "blue", "yellow"], "one way round"],
  ["pyraminx", pyraminx, ["red", "green", "blue", "yellow"], "the other way round"],
  ["skewb", skewb, WESTERN, "standard"],
  ["skewb", skewb, BLUE_OPPOSITE_WHITE, "blue opposite white"],
  ["megaminx", megaminx, TWELVE, "its own colours"],
  ["tartan", cube(3), MIRRORED, "mirrored"],
  ["4x4x4-super", cube(4), WESTERN, "standard"],
]) {
  test(`the words alone solve a ${name}, ${scheme}`, async ({ page }) => {
    const beginner = new Beginner(new PhysicalPuzzle(shape, colours, 1000 + scheme.length));
    beginner.puzzle.scramble();
    await page.goto(`#/solve/${name}/paint`);
    await paint(page, beginner);
    expect(beginner.puzzle.isSolved()).toBe(false);
    await button(page, "Solve").click();
    await follow(page, beginner);
    expect(beginner.setsCentres ? beginner.puzzle.isAsNew() : beginner.puzzle.isSolved()).toBe(true);
    // Two more taps lead here from the home page, five go from face to face, and one is Solve.
    if (name === "3x3x3") expect(beginner.taps + 8).toBeLessThanOrEqual(55);
  });
}

for (const [name, shape, colours, method] of [
  ["2x2x2", cube(2), BLUE_OPPOSITE_WHITE],
  ["3x3x3", cube(3), MIRRORED],
  ["3x3x3", cube(3), WESTERN, "CFOP"],
  ["pyraminx", pyraminx, ["red", "green", "blue", "yellow"]],
]) {
  test(`the words of a lesson alone solve a ${name}, ${method ?? "layer by layer"}`, async ({ page }) => {
    const beginner = new Beginner(new PhysicalPuzzle(shape, colours, 77));
    beginner.puzzle.scramble();
    await page.goto(`#/solve/${name}/paint`);
    await paint(page, beginner);
    await button(page, "Teach me").first().click();
    if (method) {
      await page.getByRole("radio", { name: method }).check();
      await expect(page.getByRole("heading", { name: "1 of 6: Cross" })).toBeVisible();
    }
    await follow(page, beginner);
    expect(beginner.puzzle.isSolved()).toBe(true);
  });
}

test("a shorter solution waits to be asked for", async ({ page }) => {
  // The cube after R U, with the guide open on F F' U' R'.
  await page.addInitScript(() =>
    localStorage.setItem("cubarium/save/solve-3x3x3", "AAIBEAakQKoAhSMQIxOQKpOQKROgAABvf28dwwMh-oVf_YM_-KHiRo3A6tP0PA"),
  );
  await page.goto("#/solve/3x3x3");
  const step = page.locator(".player-step");
  await button(page, "Search 5 s longer").click();
  await expect(page.locator(".note")).toContainText("There is a shorter solution: 2 moves, optimal.");
  await expect(step).toContainText("Move 1 of 4 Turn the front face");
  await button(page, "Use the shorter one").click();
  await expect(step).toContainText("Move 1 of 2 Turn the top face");
});

test("the screen is kept awake during the guide and a proof, and only then", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    const request = async (type) => {
      const lock = { type, release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const expectLocks = (types) =>
    expect.poll(() => page.evaluate(() => [...window.locks].map(({ type }) => type))).toEqual(types);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      // As a browser does, when a tab is hidden.
      if (value) window.locks.clear();
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  await page.goto(solveRoute("3x3x3", "R"));
  await button(page, "Follow turn by turn").click();
  await expectLocks(["screen"]);
  await setHidden(true);
  await expectLocks([]);
  await setHidden(false);
  await expectLocks(["screen"]);
  await button(page, "Next").click();
  await expectLocks([]);

  await openSolver(page, solveRoute("3x3x3", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2 R"));
  await button(page, "Prove it shortest").click();
  await expectLocks(["screen"]);
  await button(page, "Pause").click();
  await expectLocks([]);
});
