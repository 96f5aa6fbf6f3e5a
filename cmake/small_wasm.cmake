# The page's script has a size budget. docs/building.md says what these options are worth.

# For every file of the engine.
add_library(small_code INTERFACE)
target_compile_options(small_code INTERFACE -flto -fno-exceptions -fno-rtti -fno-threadsafe-statics
                       -fno-c++-static-destructors)
target_compile_definitions(small_code INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# For files whose speed does not matter. Nothing is inlined until the link, which sees every caller.
set(size_before_speed -Oz -Xclang -disable-llvm-passes)

set(binaryen_options
    # Packing would cut the sprites up at each run of zeros, which gzip stores better whole.
    --skip-pass=memory-packing
    # Binaryen does not see `noinline`.
    --one-caller-inline-max-function-size=200
    --traps-never-happen
    -Oz)
list(JOIN binaryen_options "," binaryen_options)

# For a program made of such files.
add_library(small_program INTERFACE)
target_link_options(small_program INTERFACE -Oz -flto -fno-exceptions -fno-rtti -sMALLOC=emmalloc
                    -sJS_MATH -Wl,-mllvm,-inline-threshold=0
                    -sBINARYEN_EXTRA_PASSES=${binaryen_options})
