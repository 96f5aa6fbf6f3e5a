#!/usr/bin/env node
// The package's `rockfall`: the engine's command as WebAssembly, and `serve`, which needs Node.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { SERVE_SUMMARY, serve } from "./serve.ts";

const command = new URL("rockfall.cjs", import.meta.url);
const args = process.argv.slice(2);

function showHelp(): void {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [fileURLToPath(command), ...args],
    {
      encoding: "utf8",
    },
  );
  const withServe = (help: string) =>
    help.replace(/^SUBCOMMANDS:\n(.+\n)+/m, `$&${"  serve".padEnd(30)}${SERVE_SUMMARY}\n`);
  process.stdout.write(withServe(stdout));
  process.stderr.write(withServe(stderr));
  process.exitCode = status ?? 2;
}

const [first] = args;
if (first === "serve") await serve(args.slice(1));
else if (first === undefined || first === "--help" || first === "-h") showHelp();
else await import(command.href);
