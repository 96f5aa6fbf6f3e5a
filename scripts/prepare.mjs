// `prepare` is npm's only hook for building a package that is installed from git. npm also runs it
// after every install in the checkout itself, where there is no call to build anything.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

const installingInto = realpathSync(process.env.npm_config_local_prefix ?? ".");
if (installingInto !== realpathSync(".")) {
  const { status } = spawnSync(process.execPath, ["scripts/run.mjs", "package"], {
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
