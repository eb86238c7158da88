cmake_minimum_required(VERSION 3.21...3.31)
project(boggle LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

add_subdirectory(cpp)

# pip builds the Python module, scripts/build_wasm.sh the WebAssembly one, and plain CMake the
# core's tests. A project that adds this folder gets only the library, `boggle::core`.
if(SKBUILD)
  add_subdirectory(cpp/bindings/python)
  # `npm pack` leaves a copy of the package's own data there.
  install(DIRECTORY web/ DESTINATION boggle/_web REGEX "/web/engine/(data|tables.js)$" EXCLUDE)
elseif(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(cpp/bindings/wasm)
elseif(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp/tests)
endif()
