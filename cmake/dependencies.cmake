# Libraries are taken from CMAKE_PREFIX_PATH or the system if they are there, and else downloaded.
include(FetchContent)

# Defines the target `name` for a header-only library that has `header` under `folder`.
function(header_library name header repository tag folder)
  if(EMSCRIPTEN)
    set(not_the_hosts_headers NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
  endif()
  find_path(${name}_INCLUDE ${header} PATH_SUFFIXES utf8cpp ${not_the_hosts_headers})
  if(NOT ${name}_INCLUDE)
    message(STATUS "${name} is not installed, so git will fetch it from ${repository}")
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                         SOURCE_SUBDIR ${folder})
    FetchContent_MakeAvailable(${name})
    set(${name}_INCLUDE ${${name}_SOURCE_DIR}/${folder})
  endif()
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE})
endfunction()

if(ROCKFALL_CLI)
  header_library(cli11 CLI/CLI.hpp https://github.com/CLIUtils/CLI11.git v2.7.2 include)
  header_library(utfcpp utf8.h https://github.com/nemtrif/utfcpp.git v4.0.9 source)
endif()

if(ROCKFALL_TESTS)
  FetchContent_Declare(GTest GIT_REPOSITORY https://github.com/google/googletest.git
                       GIT_TAG v1.17.0 GIT_SHALLOW ON SYSTEM FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(GTest)
endif()

if(ROCKFALL_BENCHMARKS AND NOT EMSCRIPTEN)
  set(BENCHMARK_ENABLE_TESTING OFF)
  FetchContent_Declare(benchmark GIT_REPOSITORY https://github.com/google/benchmark.git
                       GIT_TAG v1.9.5 GIT_SHALLOW ON SYSTEM FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(benchmark)
endif()
