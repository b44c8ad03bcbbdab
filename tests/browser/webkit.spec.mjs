// The main path in WebKit, Safari's engine: WebKitGTK's small browser, over WebDriver and under Xvfb.

import { spawn, spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { ROOMS } from "../support/app.mjs";
import { judge } from "../support/judge.mjs";
import { serve } from "../support/server.mjs";

const isInstalled = (program) => spawnSync("which", [program]).status === 0;

/** Starts the driver, and gives a way to send it commands and a way to stop it. */
async function startDriver() {
  const placeholder = await serve();
  const { port } = new URL(placeholder.url);
  placeholder.stop();
  const command = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("status")).toPass();
  return { send, stop: () => process.kill(-driver.pid) };
}

test("WebKit solves a scramble, and draws every room", async () => {
  test.skip(!["WebKitWebDriver", "xvfb-run"].every(isInstalled), "WebKitGTK's driver or Xvfb is not installed");
  const scramble = "D2 F' L U2 B R' D F2 L2 U' R B2 D'";
  const [solves, site, { send, stop }] = [await judge("3x3x3"), await serve(), await startDriver()];
  try {
    const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    const run = (script, ...args) => send(`${session}/execute/sync`, { script, args });
    const textOf = (selector) => run("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    await send(`${session}/url`, { url: `${site.url}#/solve/3x3x3?${new URLSearchParams({ moves: scramble })}` });
    await expect.poll(async () => solves(scramble, await textOf("[data-testid=solution]"))).toBe(true);
    for (const [route, heading] of ROOMS) {
      await run("location.hash = arguments[0]", route);
      await expect.poll(() => textOf("main > :not([hidden]) h1")).toMatch(heading);
      await expect.poll(() => run("return document.querySelectorAll('main .picture').length")).toBeGreaterThan(0);
    }
    expect(await run("return document.querySelector('.notice:not([hidden])')?.id ?? null")).toBe(null);
  } finally {
    stop();
    site.stop();
  }
});
