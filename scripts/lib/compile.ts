import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { heading, run } from "./shell.ts";
import { cmake, emscripten, nativeTools } from "./toolchain.ts";

type Variables = Record<string, string>;

/** Configures `folder` if its options are new, then builds it. */
function build(folder: string, target: string, variables: Variables, wrapper: string[] = []): void {
  const program = cmake();
  const definitions = Object.entries(variables).map(([name, value]) => `-D${name}=${value}`);
  const [first = program, ...rest] = [
    ...wrapper,
    program,
    "-G",
    "Ninja",
    "-B",
    folder,
    ...definitions,
  ];
  const options = [process.cwd(), first, ...rest].join("\n");
  const stamp = join(folder, "configured-with.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== options) {
    rmSync(join(folder, "CMakeCache.txt"), { force: true });
    run(first, ...rest);
    writeFileSync(stamp, options);
  }
  run(program, "--build", folder, "--target", target, "--parallel", String(availableParallelism()));
}

function native(): Variables {
  const { compiler, libraries } = nativeTools();
  return { CMAKE_CXX_COMPILER: compiler, CMAKE_PREFIX_PATH: libraries };
}

/** build/wasm/engine.{js,wasm,d.ts} */
export function compileEngine(): void {
  heading("Engine, as WebAssembly");
  build("build/wasm", "engine", { CMAKE_BUILD_TYPE: "MinSizeRel", ROCKFALL_CLI: "OFF" }, [
    emscripten(),
  ]);
  // The glue is CommonJS, and would otherwise inherit the project's "type": "module".
  writeFileSync("build/wasm/package.json", '{ "type": "commonjs" }\n');
}

/** build/native/rockfall */
export function compileCommand(): void {
  heading("The rockfall command");
  build("build/native", "rockfall", { ...native(), CMAKE_BUILD_TYPE: "Release" });
}

/** build/wasm-cli/rockfall.cjs */
export function compileCommandAsWasm(): void {
  heading("The rockfall command, as WebAssembly");
  const variables = { CMAKE_BUILD_TYPE: "MinSizeRel", CMAKE_PREFIX_PATH: nativeTools().libraries };
  build("build/wasm-cli", "rockfall", variables, [emscripten()]);
}

/** build/sanitized/engine_tests */
export function compileTests(): void {
  heading("Engine tests, with ASan and UBSan");
  build("build/sanitized", "engine_tests", {
    ...native(),
    CMAKE_BUILD_TYPE: "Debug",
    CMAKE_CXX_FLAGS_DEBUG: "-g1",
    CMAKE_COMPILE_WARNING_AS_ERROR: "ON",
    ROCKFALL_CLI: "OFF",
    ROCKFALL_TESTS: "ON",
  });
}
