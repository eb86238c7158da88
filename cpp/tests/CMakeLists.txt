add_executable(core_tests core_tests.cpp)
target_link_libraries(core_tests PRIVATE boggle_core)

option(BOGGLE_FUZZ "Build the libFuzzer target (needs Clang)" OFF)
if(BOGGLE_FUZZ)
  add_executable(fuzz_search ../../fuzz/search.cpp)
  target_link_libraries(fuzz_search PRIVATE boggle_core -fsanitize=fuzzer)
endif()
