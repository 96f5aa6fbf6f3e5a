// What a browser needs in order to install the site as an app.
import type { Files } from "./files.ts";
import { drawIcon, loadEngine } from "./icon.ts";

const ICONS = [
  { src: "icons/192.png", size: 192, share: 0.85, purpose: "any" },
  { src: "icons/512.png", size: 512, share: 0.85, purpose: "any" },
  // A launcher may crop this to a circle 80% as wide, whose inner square is 56%.
  { src: "icons/maskable.png", size: 512, share: 0.56, purpose: "maskable" },
];

// It has no `id`, which would be the same for every folder of an origin.
const MANIFEST = {
  name: "Rockfall",
  short_name: "Rockfall",
  description: "Dig for diamonds under falling rocks, then reach the portal.",
  lang: "en",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#191b27",
  theme_color: "#17181c",
  categories: ["games"],
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
};

export async function manifestAndIcons(): Promise<Files> {
  const engine = await loadEngine();
  return {
    "rockfall.webmanifest": JSON.stringify(MANIFEST, null, 2),
    "icons/apple-touch.png": drawIcon(engine, 180, 0.7),
    ...Object.fromEntries(
      ICONS.map(({ src, size, share }) => [src, drawIcon(engine, size, share)]),
    ),
  };
}
