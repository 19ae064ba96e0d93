cmake_minimum_required(VERSION 3.20)
project(runhealth VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "What happened to a Slurm job, where, and what to do next")

option(RUNHEALTH_TESTS "Build the tests" OFF)
option(RUNHEALTH_STATIC "Link a fully static binary" OFF)
option(RUNHEALTH_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(RUNHEALTH_WERROR "Treat warnings as errors" OFF)
set(RUNHEALTH_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
include(GNUInstallDirs)

# The last few misfire in GCC on inlined std::optional and std::string code.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized$<SEMICOLON>-Wno-array-bounds$<SEMICOLON>-Wno-stringop-overread$<SEMICOLON>-Wno-restrict>
                    $<$<BOOL:${RUNHEALTH_WERROR}>:-Werror>)
if(RUNHEALTH_SANITIZE)
  add_compile_options(-fsanitize=${RUNHEALTH_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${RUNHEALTH_SANITIZE})
endif()
if(RUNHEALTH_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LINKED REQUIRED IMPORTED_TARGET libhs libpcre2-8 yaml-cpp libarchive sqlite3)
foreach(header CLI/CLI.hpp cereal/cereal.hpp date/date.h fmt/format.h nlohmann/json.hpp utf8cpp/utf8.h)
  string(MAKE_C_IDENTIFIER "INCLUDE_${header}" variable)
  find_path(${variable} ${header} REQUIRED)
  include_directories(SYSTEM ${${variable}})
endforeach()

add_subdirectory(src)
if(RUNHEALTH_TESTS OR RUNHEALTH_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
