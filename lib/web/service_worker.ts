/**
 * Keeps one version of the whole app, for use offline. A new version is fetched beside it, and takes
 * over only once every tab of the old one has closed.
 */

/** The build puts this in front of the script. */
declare const APP: { version: string; files: string[] };

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

/** Other copies of the app may share this origin, below other paths. */
const FAMILY = `wordlink ${worker.registration.scope} `;
const CACHE = FAMILY + APP.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(APP.files.map(async (file) => {
    // A page keeps its name from version to version, and so may be stale in the browser's cache.
    const response = await fetch(file, {
      cache: file.startsWith("assets-") ? "default" : "reload",
    });
    if (!response.ok) throw new Error(`${file} could not be fetched.`);
    // Some hosts redirect `play.html` to `play`, and a redirected answer cannot serve as a page.
    await cache.put(file, new Response(response.body, response));
  }));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  return await caches.match(file, { cacheName: CACHE, ignoreVary: true }) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
