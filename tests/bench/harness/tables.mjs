// Stands in for the worker's IndexedDB: a file a table, or no cache at all.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} key */
function fileOf(key) {
  const folder = Reflect.get(globalThis, "tableFolder");
  return folder && `${folder}/${encodeURIComponent(key)}`;
}

/** @param {string} key */
export async function loadTable(key) {
  const file = fileOf(key);
  return file && existsSync(file) ? readFileSync(file) : undefined;
}

/**
 * @param {string} key
 * @param {Uint8Array} table
 */
export async function saveTable(key, table) {
  const file = fileOf(key);
  if (file) writeFileSync(file, table);
  return Boolean(file);
}
