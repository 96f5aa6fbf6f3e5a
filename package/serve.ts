// `rockfall serve`
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveOn, serveSite } from "../scripts/lib/serve.ts";

export const SERVE_SUMMARY = "Serve the game to this machine; print its address";

const USUAL_PORT = 8080;
const HELP = `${SERVE_SUMMARY}

rockfall serve [OPTIONS]

OPTIONS:
  -h,     --help              Print this help message and exit
          --port N            0 for any (default ${USUAL_PORT}, or any if that is taken)`;

/** From build/package/bin.js, into which this is bundled. */
const site = fileURLToPath(new URL("../../dist", import.meta.url));

function portOf(argument: string): number {
  if (/^\d+$/.test(argument) && Number(argument) <= 65535) return Number(argument);
  throw new Error(`the port must be a whole number from 0 to 65535, not "${argument}"`);
}

export async function serve(args: string[]): Promise<void> {
  try {
    const options = { port: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
    const { port, help } = parseArgs({ args, options }).values;
    if (help) return console.log(HELP);
    const serving = port === undefined ? serveSite(USUAL_PORT, site) : serveOn(portOf(port), site);
    console.log(`Rockfall is at ${(await serving).address} (Ctrl+C stops it)`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "that port is taken; --port 0 finds a free one" : message;
    console.error(`rockfall: ${cause}`);
    process.exitCode = 2;
  }
}
