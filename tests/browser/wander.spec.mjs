// Someone who wanders through every room at random, and a small model of what they should still have.
// CUBARIUM_WANDER=20000 makes it a soak, and CUBARIUM_SEED another walk.

import { button, downloaded, expect, sharedLink, test } from "../support/fixtures.mjs";

const STEPS = Number(process.env.CUBARIUM_WANDER ?? 250);
/** Each walk starts in an empty browser. */
const STEPS_A_WALK = 500;

const query = (values) => new URLSearchParams(values);
/** In each place, a box whose text is the work. Where it has a link, that shows the text. */
const PLACES = [
  { route: "#/solve/2x2x2", box: "Scramble", text: (mark) => `R // ${mark}`, link: (moves) => `?${query({ moves })}` },
  { route: "#/solve/skewb", box: "Scramble", text: (mark) => `U // ${mark}`, link: (moves) => `?${query({ moves })}` },
  {
    route: "#/analyse/3x3x3",
    box: "Your moves",
    text: (mark) => `F // ${mark}`,
    link: (moves) => `?${query({ moves })}`,
  },
  { route: "#/numbers", tab: "Your own puzzle", box: "Moves" },
  { route: "#/tartan/enter", box: "Letter net", shares: true },
  { route: "#/sudoku/solve", box: "The puzzle as text", link: (puzzle) => `?${query({ puzzle })}` },
  { route: "#/sudoku/make", box: "Message", text: (mark) => `${mark} =` },
  { route: "#/magic/check", box: "Your cube" },
];

class Wanderer {
  /** What was typed, and has not been typed over. */
  kept = new Set();
  /** For each text, the texts that were typed over it or undone to from it. */
  later = new Map();
  links = [];
  tabs = [];
  typed = 0;

  constructor(context, seed) {
    Object.assign(this, { context, seed });
  }

  any(items) {
    this.seed = (this.seed * 48271) % 2147483647;
    return items[this.seed % items.length];
  }

  get entry() {
    return this.tab.entries[this.tab.at];
  }

  get box() {
    return this.tab.page.getByRole("textbox", { name: this.entry.place.box, exact: true });
  }

  /** Whether a text is what an entry showed, or what has been made of that since. */
  fits(entry, shown) {
    const reached = new Set([entry.text]);
    for (const text of reached) for (const next of this.later.get(text) ?? []) reached.add(next);
    return reached.has(shown) || !entry.text.includes("mark");
  }

  async look() {
    // Two frames let the page hear of an arrival or of another tab, and draw it.
    await this.tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    let shown;
    await expect(async () => {
      shown = await this.box.inputValue();
      expect(this.fits(this.entry, shown), `${shown} in place of ${this.entry.text}`).toBe(true);
    }).toPass({ timeout: 10_000 });
    this.entry.text = shown;
  }

  async arrive(place, address, text) {
    const { page, entries } = this.tab;
    // A browser makes no new entry for the address that it is at.
    if (page.url().endsWith(address.slice(address.indexOf("#")))) return;
    await page.goto(address);
    entries.splice(++this.tab.at, entries.length, { place, text: text ?? "" });
    if (place.tab) await page.getByRole("tab", { name: place.tab }).click();
    if (text) await expect(this.box).toHaveValue(text);
    await this.look();
  }

  became(old, text) {
    this.later.set(old, [...(this.later.get(old) ?? []), text]);
    this.kept.delete(old);
    this.entry.text = text;
  }

  mark(place) {
    const mark = `mark${++this.typed}x`;
    return place.text?.(mark) ?? mark;
  }

  async type() {
    await this.look();
    const text = this.mark(this.entry.place);
    await this.box.fill(text);
    this.became(this.entry.text, text);
    this.kept.add(text);
  }

  /** What was typed over comes back, even after a reload. */
  async undo() {
    await this.reload();
    const [before, wasKept] = [this.entry.text, this.kept.has(this.entry.text)];
    await this.type();
    const typed = this.entry.text;
    if (this.any([true, false])) await this.reload();
    await button(this.tab.page, "Undo").click();
    await expect(this.box).toHaveValue(before);
    this.became(typed, before);
    if (wasKept) this.kept.add(before);
  }

  async reload() {
    await this.look();
    await this.tab.page.reload();
    await expect(this.box).toHaveValue(this.entry.text);
  }

  async go(direction) {
    const { page, entries, at } = this.tab;
    // Chromium keeps 50 entries.
    if (!entries[at + direction] || at + direction < entries.length - 40) return;
    await this.look();
    await (direction < 0 ? page.goBack() : page.goForward());
    this.tab.at += direction;
    await this.look();
  }

  back = () => this.go(-1);
  forward = () => this.go(1);

  async visit(place = this.any(PLACES)) {
    await this.arrive(place, place.route);
  }

  async openLink() {
    const place = this.any(PLACES.filter(({ link }) => link));
    const text = this.mark(place);
    this.links.push([place, place.route + place.link(text), text]);
    await this.arrive(...this.any(this.links));
  }

  async share() {
    await this.look();
    const { place, text } = this.entry;
    if (place.shares && text) this.links.push([place, await sharedLink(this.tab.page), text]);
  }

  async newTab() {
    if (this.tabs.length > 2) await this.tabs.shift().page.close();
    this.tab = { page: await this.context.newPage(), entries: [], at: -1 };
    this.tabs.push(this.tab);
    await this.visit();
  }

  async otherTab() {
    this.tab = this.any(this.tabs);
    await this.tab.page.bringToFront();
    await this.look();
  }

  /** A double tap on Remove takes away one piece of work, and Restore brings it back. */
  async doubleTap() {
    const { page } = this.tab;
    await button(page, "Saved work").click();
    const [remove, restore] = [button(page, "Remove"), button(page, "Restore")];
    await expect(page.getByRole("dialog")).toBeVisible();
    if (await remove.count()) {
      await remove.first().dblclick();
      await expect(restore).toHaveCount(1);
      await restore.click();
    }
    await button(page, "Close").click();
  }

  /** Everything that is kept is in the export, whose texts start at any bit. */
  async check() {
    const page = await this.context.newPage();
    await page.goto("#/settings");
    const { text: file } = await downloaded(button(page, "Export all work"));
    const shifts = [...file.matchAll(/\.own\.\w*\.(.+)/g)].flatMap(([, envelope]) => {
      const bytes = Buffer.from(envelope, "base64url");
      return [...Array(8).keys()].map((by) => bytes.map((byte, at) => (byte << by) | (bytes[at + 1] >> (8 - by))));
    });
    const all = Buffer.concat(shifts).toString("latin1");
    expect([...this.kept].filter((text) => !all.includes(text))).toEqual([]);
    await page.close();
  }
}

const HABITS = Object.entries({
  type: 12,
  visit: 8,
  back: 8,
  forward: 5,
  openLink: 4,
  otherTab: 4,
  share: 2,
  reload: 1,
  undo: 1,
  newTab: 1,
  doubleTap: 1,
}).flatMap(([habit, weight]) => Array(weight).fill(habit));

for (let walk = 0; walk * STEPS_A_WALK < STEPS; walk++) {
  const seed = Number(process.env.CUBARIUM_SEED ?? 1) + 7919 * walk;
  test(`nothing is lost in wandering, from seed ${seed}`, async ({ context }) => {
    test.slow();
    const wanderer = new Wanderer(context, seed);
    await wanderer.newTab();
    for (let step = 0; step < Math.min(STEPS, STEPS_A_WALK); step++) {
      const habit = wanderer.any(HABITS);
      await test.step(`${step}: ${habit} at ${wanderer.entry.place.route}`, () => wanderer[habit]());
    }
    expect(wanderer.kept.size).toBeGreaterThan(0);
    await wanderer.check();
  });
}
