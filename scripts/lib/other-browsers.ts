// Runs tests/other-browsers in the system's Firefox and WebKitGTK.
import { fail, heading, run } from "./shell.ts";
import { firefox, webKit } from "./toolchain.ts";

const NO_FIREFOX =
  "Firefox was not found, so it was not tested. Run `apt install firefox-esr`, or set FIREFOX to its path.";
const NO_WEBKIT =
  "WebKitGTK was not found, so it was not tested. On Linux, run `apt install webkit2gtk-driver xvfb xauth`.";

function testsIn(project: string): string[] {
  const output = `--output=build/other-browsers/${project}`;
  return ["test", "--config=tests/other-browsers", `--project=${project}`, output];
}

/** Returns a message for each browser that is missing. In CI, that is a failure instead. */
export function testInOtherBrowsers(): string[] {
  const gecko = firefox();
  const gtk = webKit();
  const missing = [...(gecko ? [] : [NO_FIREFOX]), ...(gtk ? [] : [NO_WEBKIT])];
  const required = process.env.CI || process.env.REQUIRE_BROWSERS;
  if (required && missing.length > 0) fail(missing.join("\n"));

  if (gecko) {
    heading("Firefox tests");
    process.env.FIREFOX = gecko;
    run("playwright", ...testsIn("firefox"));
  }
  if (gtk) {
    heading("WebKit tests");
    process.env.MINIBROWSER = gtk.miniBrowser;
    process.env.WEBKIT_DRIVER = gtk.driver;
    run(gtk.xvfbRun, "--auto-servernum", "playwright", ...testsIn("webkit"));
  }
  return missing;
}
