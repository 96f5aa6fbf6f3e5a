import { compileEngine } from "./lib/compile.ts";
import { serveSite } from "./lib/serve.ts";
import { buildSite } from "./lib/site.ts";

compileEngine();
await buildSite();
const { address } = await serveSite(Number(process.env.PORT ?? 8080));
console.log(`\nRockfall is at ${address} (Ctrl+C stops it)`);
