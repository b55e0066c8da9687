// A static host for the app, on this machine alone.
import { extname } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** Serves what `fileAt` gives for a path. Port 0 is any that is free. */
export function serveSite(
  fileAt: (path: string) => Uint8Array | undefined,
  port: number,
): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port, onListen: () => {} }, ({ url }) => {
    const path = new URL(url).pathname.replace(/\/$/, "/index.html").slice(1);
    const content = fileAt(path) as Uint8Array<ArrayBuffer> | undefined;
    if (!content) return new Response("Not found", { status: 404 });
    return new Response(content, { headers: { "content-type": TYPES[extname(path)] } });
  });
}
