import { buildPackage } from "./lib/package.ts";

await buildPackage();
