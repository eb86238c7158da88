add_executable(boggle_wasm boards.cpp exchange.cpp no_system.cpp solvers.cpp)
set_target_properties(boggle_wasm PROPERTIES OUTPUT_NAME core SUFFIX .wasm)
target_include_directories(boggle_wasm PRIVATE ../..)
target_link_libraries(boggle_wasm PRIVATE boggle_core)
# With the stack at the bottom of memory, an overflow traps and spoils nothing. Without -O0, Clang
# would run any wasm-opt that it finds, and then two machines would build different bytes.
target_link_options(boggle_wasm PRIVATE -O0
  -mexec-model=reactor "LINKER:--strip-all,--stack-first,-z,stack-size=1048576"
  "LINKER:--export=__stack_pointer")
