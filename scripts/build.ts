import { compileCommand, compileEngine } from "./lib/compile.ts";
import { buildSite } from "./lib/site.ts";

compileEngine();
await buildSite();
compileCommand();
