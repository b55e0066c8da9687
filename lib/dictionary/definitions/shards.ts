// Written by scripts/build_definitions.ts.

/** Each shard after its first key. Its path is spelled out, since Deno then needs no permission. */
// deno-fmt-ignore
export const SHARDS: readonly [first: string, load: () => Promise<{ default: string }>][] = [
  ["", () => import("./shards/0/meanings00.txt", { with: { type: "text" } })],
  ["angiopathies", () => import("./shards/0/meanings01.txt", { with: { type: "text" } })],
  ["balata", () => import("./shards/0/meanings02.txt", { with: { type: "text" } })],
  ["braved", () => import("./shards/0/meanings03.txt", { with: { type: "text" } })],
  ["chalking", () => import("./shards/0/meanings04.txt", { with: { type: "text" } })],
  ["conductors", () => import("./shards/0/meanings05.txt", { with: { type: "text" } })],
  ["cytologists", () => import("./shards/0/meanings06.txt", { with: { type: "text" } })],
  ["discrepancy", () => import("./shards/0/meanings07.txt", { with: { type: "text" } })],
  ["ending", () => import("./shards/0/meanings08.txt", { with: { type: "text" } })],
  ["fictionalizations", () => import("./shards/0/meanings09.txt", { with: { type: "text" } })],
  ["ginkgoes", () => import("./shards/0/meanings10.txt", { with: { type: "text" } })],
  ["highballs", () => import("./shards/0/meanings11.txt", { with: { type: "text" } })],
  ["inelasticity", () => import("./shards/0/meanings12.txt", { with: { type: "text" } })],
  ["kvetching", () => import("./shards/0/meanings13.txt", { with: { type: "text" } })],
  ["manipulability", () => import("./shards/0/meanings14.txt", { with: { type: "text" } })],
  ["mossback", () => import("./shards/0/meanings15.txt", { with: { type: "text" } })],
  ["oncidium", () => import("./shards/0/meanings16.txt", { with: { type: "text" } })],
  ["peptized", () => import("./shards/0/meanings17.txt", { with: { type: "text" } })],
  ["preachifies", () => import("./shards/0/meanings18.txt", { with: { type: "text" } })],
  ["rare", () => import("./shards/0/meanings19.txt", { with: { type: "text" } })],
  ["routed", () => import("./shards/1/meanings20.txt", { with: { type: "text" } })],
  ["shipyard", () => import("./shards/1/meanings21.txt", { with: { type: "text" } })],
  ["squawky", () => import("./shards/1/meanings22.txt", { with: { type: "text" } })],
  ["synthetical", () => import("./shards/1/meanings23.txt", { with: { type: "text" } })],
  ["translucence", () => import("./shards/1/meanings24.txt", { with: { type: "text" } })],
  ["unused", () => import("./shards/1/meanings25.txt", { with: { type: "text" } })],
  ["wordsmiths", () => import("./shards/1/meanings26.txt", { with: { type: "text" } })],
];
