# A layer sees only its own headers and those of the layers named, so a wrong include fails to build.
function(layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/src/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${name}/include)
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(EMSCRIPTEN)
    target_compile_options(${name} PRIVATE -fno-exceptions)
  endif()
endfunction()

layer(cave)
layer(play cave)
layer(solve play)
layer(hint solve)
layer(generate solve)
layer(forest play)
layer(scene forest)
layer(sound cave)
layer(save play)
layer(edit hint scene)
layer(app edit generate save sound)

# The demons' search counts bits. Every x86 since 2008 can, but compilers do not assume so.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64")
  target_compile_options(cave PRIVATE -mpopcnt)
endif()

embed_levels(${CMAKE_CURRENT_BINARY_DIR}/generated/level_files.inc)
target_include_directories(app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(EMSCRIPTEN)
  # The script has a size budget, so code that runs once a frame or less is built as small as can be.
  target_compile_options(save PRIVATE -Oz)
  target_compile_options(app PRIVATE -Oz)
  target_compile_options(edit PRIVATE -Oz)
  target_compile_options(hint PRIVATE -Oz)
  target_compile_options(solve PRIVATE -Oz)
  target_compile_options(generate PRIVATE -Oz)
  set_source_files_properties(cave/src/cave_file.cpp cave/src/document.cpp cave/src/text.cpp
                              play/src/run_file.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  # Seeking and solving play thousands of ticks in one frame.
  set_source_files_properties(cave/src/creatures.cpp cave/src/demon_search.cpp
                              cave/src/loose_objects.cpp PROPERTIES COMPILE_OPTIONS -O2)
  # These loops run for every pixel of every frame.
  set_source_files_properties(scene/src/earth_shading.cpp scene/src/sprite.cpp scene/src/terrain.cpp
                              PROPERTIES COMPILE_OPTIONS -O2)

  add_executable(engine wasm/bind_machine.cpp wasm/bind_types.cpp)
  target_compile_options(engine PRIVATE -fno-exceptions -Oz)
  target_link_libraries(engine PRIVATE app embind)
  # Without DYNAMIC_EXECUTION=0, embind needs eval, which a strict content security policy forbids.
  target_link_options(engine PRIVATE -fno-exceptions -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sMALLOC=emmalloc -sINITIAL_HEAP=4MB
                      -sINCOMING_MODULE_JS_API=wasmBinary --emit-tsd=engine.d.ts)
endif()

if(ROCKFALL_CLI)
  add_executable(rockfall cli/main.cpp cli/commands.cpp cli/files.cpp cli/forest.cpp cli/generate.cpp
                 cli/solving.cpp)
  target_compile_definitions(rockfall PRIVATE ROCKFALL_VERSION="${PROJECT_VERSION}")
  target_link_libraries(rockfall PRIVATE forest generate cli11 utfcpp)
  if(EMSCRIPTEN)
    # The same engine code as the page runs, under Node. Only CLI11 throws.
    set_target_properties(rockfall PROPERTIES SUFFIX .cjs)
    target_compile_options(rockfall PRIVATE -fwasm-exceptions)
    target_link_options(rockfall PRIVATE -fwasm-exceptions -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endif()
