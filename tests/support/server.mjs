// A static host for the built site: on loopback, under a sub-path, with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const SUB_PATH = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on a free port. A test may then change `folder`, or set `tamper` to replace a
 * file's bytes, or to drop the connection by giving nothing.
 * @param {{folder?: string, gzip?: boolean}} [options]
 */
export async function serve({ folder = DIST, gzip = false } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = await readFile(join(site.folder, path)).catch(() => undefined);
    if (!file || !pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const body = site.tamper(path, file);
    if (body === undefined) return response.destroy();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "text/plain");
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    response.end(gzip ? gzipSync(body) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    folder,
    /** @type {(path: string, bytes: Buffer) => Buffer | string | undefined} */
    tamper: (_, bytes) => bytes,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
