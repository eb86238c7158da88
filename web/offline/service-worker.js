/**
 * Keeps the game on the device. Each version has a cache of its own, which appears only when all of
 * it has arrived. The oldest cache answers, so a new version shows only once a page asks for it.
 */

/**
 * `_site/files.py` fills this in.
 * @type {{
 *   version: string,
 *   pages: Record<string, string>,
 *   files: Record<string, string>,
 *   dictionaries: string[],
 *   dictionary: string,
 * }} Each address's page, each file's digest, each dictionary's file, and the default one.
 */
const SITE = JSON.parse("{}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Other sites on the same host share its caches.
const VERSIONS = `${ROOT} version `;
const DICTIONARIES = `${ROOT} dictionaries`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = url.slice(ROOT.length).replace(/[?#].*/, "");
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const file = Object.hasOwn(SITE.pages, path) ? SITE.pages[path] : path;
  if (!Object.hasOwn(SITE.pages, path) && !path.startsWith("static/")) return;
  event.respondWith(caches.match(ROOT + file).then((kept) => kept ?? fetch(event.request)));
});

// A page sends its version when it is free to change, and is told whether that version is gone.
worker.addEventListener("message", (event) => {
  const answered = dropOlderVersions().then((dropped) =>
    event.ports[0].postMessage(dropped.includes(VERSIONS + event.data)),
  );
  event.waitUntil(answered);
});

async function install() {
  // Of the catalogues of messages, only the player's is kept, where the address names it.
  const locale = new URL(location.href).searchParams.get("messages");
  const wanted = Object.entries(SITE.files).filter(
    ([name]) => !locale || !name.includes("/messages/") || name.endsWith(`/${locale}.json`),
  );
  const [files, pages] = await Promise.all([
    Promise.all(wanted.map(([name, digest]) => fetchFile(name, digest))),
    Promise.all([...new Set(Object.values(SITE.pages))].map(fetchPage)),
    updateDictionaries(),
  ]);
  const cache = await caches.open(VERSIONS + SITE.version);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await Promise.all(pages.map(([name, response]) => cache.put(name, response)));
  await worker.skipWaiting();
}

/**
 * A file's name changes with its content, so the copy that the page has just fetched will do.
 * @param {string} name
 * @param {string} integrity
 * @returns {Promise<[string, Response]>}
 */
async function fetchFile(name, integrity) {
  const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  return [name, response];
}

/**
 * Hosts add to pages and redirect them, so a page has no digest, and only its text is kept.
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function fetchPage(name) {
  const html = await (await fetch(name, { cache: "no-cache" })).text();
  if (!html.includes(SITE.version)) throw new Error(`${name} is of another version`);
  return [name, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } })];
}

/** A page keeps each dictionary that it uses. A new version needs those too, and its default. */
async function updateDictionaries() {
  if ((await versions()).length === 0) return;
  const cache = await caches.open(DICTIONARIES);
  const kept = (await cache.keys()).map(({ url }) => withoutDigest(url));
  for (const file of SITE.dictionaries) {
    const isWanted = file === SITE.dictionary || kept.includes(withoutDigest(ROOT + file));
    if (isWanted && !(await cache.match(file))) await cache.put(file, await fetchDictionary(file));
  }
}

/** @param {string} file Its name ends in the start of its SHA-256. */
async function fetchDictionary(file) {
  const image = await (await fetch(file, { cache: "no-cache" })).arrayBuffer();
  const digest = new DataView(await crypto.subtle.digest("SHA-256", image));
  const start = digest.getBigUint64(0).toString(16).padStart(16, "0").slice(0, 12);
  if (!file.endsWith(`-${start}.dawg`)) throw new Error(`${file} did not arrive whole`);
  return new Response(image);
}

/** @param {string} url */
function withoutDigest(url) {
  return url.slice(0, url.lastIndexOf("-"));
}

/** The caches of versions, the oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(VERSIONS));
}

async function dropOlderVersions() {
  const all = await versions();
  const older = all.slice(0, Math.max(0, all.indexOf(VERSIONS + SITE.version)));
  if (older.length === 0) return older;
  await Promise.all(older.map((name) => caches.delete(name)));
  const cache = await caches.open(DICTIONARIES);
  const current = SITE.dictionaries.map((file) => ROOT + file);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
  return older;
}
