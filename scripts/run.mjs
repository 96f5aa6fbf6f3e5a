// Installs the npm packages if need be, then runs scripts/<task>.ts. It is plain JavaScript, because
// nothing can run TypeScript until it has done its work.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const wanted = readFileSync("package-lock.json", "utf8");
const installed = "node_modules/.installed-from-lock";
if (!existsSync(installed) || readFileSync(installed, "utf8") !== wanted) {
  const { status } = spawnSync("npm ci --include=dev", { shell: true, stdio: "inherit" });
  if (status !== 0) {
    console.error("The npm packages could not be installed. Check the network and run `npm ci`.");
    process.exit(1);
  }
  writeFileSync(installed, wanted);
}

const { register } = await import("tsx/esm/api");
register();
await import(`./${process.argv[2]}.ts`);
