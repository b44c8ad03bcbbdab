import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Installs the packed npm package in a new folder outside the checkout, and gives that folder. */
export function installPackage() {
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
  const tarball = readdirSync(target)
    .filter((name) => /^cubarium-.*\.tgz$/.test(name))
    .at(-1);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cubarium-package-")));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit --no-fund "${join(target, tarball)}"`, { cwd: folder });
  return folder;
}
