// Finds the browsers that tests and benchmarks drive. Run as a program, it fails without Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string[]} names programs on the PATH
 * @param {string[]} places where macOS and Windows put the browser
 */
function find(names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...places].find(existsSync);
}

/** Options for Playwright's `launch`. Without a path, it uses its own download. */
export const CHROMIUM = {
  executablePath:
    process.env.CUBARIUM_CHROMIUM ??
    find(
      ["google-chrome", "chromium", "chromium-browser"],
      [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      ],
    ),
  args: ["--disable-gpu", "--disable-quic"],
};

export const FIREFOX_PATH =
  process.env.CUBARIUM_FIREFOX ??
  find(
    ["firefox-esr", "firefox"],
    ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  );

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = CHROMIUM.executablePath ?? (await import("@playwright/test")).chromium.executablePath();
  process.exitCode = existsSync(path) ? 0 : 1;
}
