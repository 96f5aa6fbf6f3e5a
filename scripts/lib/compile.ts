import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { heading, run } from "./shell.ts";
import { cmake, emscripten, fuzzingCompiler, nativeTools } from "./toolchain.ts";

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

/** One folder for the page's engine and its benchmarks, so that they share every object file. */
function buildAsShipped(target: string): void {
  const variables = {
    CMAKE_BUILD_TYPE: "MinSizeRel",
    ROCKFALL_CLI: "OFF",
    ROCKFALL_BENCHMARKS: "ON",
  };
  build("build/wasm", target, variables, [emscripten()]);
}

/** build/wasm/engine.{js,wasm,d.ts} */
export function compileEngine(): void {
  heading("Engine, as WebAssembly");
  buildAsShipped("engine");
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

function buildSanitized(target: string): void {
  build("build/sanitized", target, {
    ...native(),
    CMAKE_BUILD_TYPE: "Debug",
    CMAKE_CXX_FLAGS_DEBUG: "-g1",
    CMAKE_COMPILE_WARNING_AS_ERROR: "ON",
    ROCKFALL_CLI: "OFF",
    ROCKFALL_TESTS: "ON",
    ROCKFALL_BENCHMARKS: "ON",
  });
}

/** build/sanitized/engine_tests */
export function compileTests(): void {
  heading("Engine tests, with ASan and UBSan");
  buildSanitized("engine_tests");
}

/** build/sanitized/fuzz_NAME, which only tries the inputs that it is given. */
export function compileFuzzTargets(): void {
  heading("Fuzz targets, with ASan and UBSan");
  buildSanitized("fuzz_targets");
}

/** build/fuzz/fuzz_NAME */
export function compileFuzzers(): void {
  heading("Fuzz targets, with libFuzzer");
  build("build/fuzz", "fuzz_targets", {
    CMAKE_CXX_COMPILER: fuzzingCompiler(),
    CMAKE_BUILD_TYPE: "Debug",
    CMAKE_CXX_FLAGS_DEBUG: "-g1",
    ROCKFALL_CLI: "OFF",
    ROCKFALL_FUZZ: "ON",
  });
}

/** build/sanitized/benchmarks, which is useless for timing, but reuses what the tests built. */
export function compileSanitizedBenchmarks(): void {
  heading("Benchmarks, with ASan and UBSan");
  buildSanitized("benchmarks");
}

/** build/bench/benchmarks */
export function compileBenchmarks(): void {
  heading("Benchmarks, native");
  build("build/bench", "benchmarks", {
    ...native(),
    CMAKE_BUILD_TYPE: "Release",
    ROCKFALL_CLI: "OFF",
    ROCKFALL_BENCHMARKS: "ON",
  });
}

/** build/wasm/benchmarks.cjs */
export function compileBenchmarksAsWasm(): void {
  heading("Benchmarks, as WebAssembly");
  buildAsShipped("benchmarks");
}
