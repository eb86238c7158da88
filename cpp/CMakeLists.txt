add_library(boggle_core STATIC
  base/columns.cpp
  base/wording.cpp
  board/board.cpp
  board/bonus_grid.cpp
  board/dice.cpp
  board/dice_set.cpp
  board/fields.cpp
  board/frame.cpp
  board/grid.cpp
  board/notation.cpp
  board/tile_reader.cpp
  engine/batch.cpp
  engine/dictionary.cpp
  engine/json.cpp
  engine/judging.cpp
  engine/kernel_finds.cpp
  engine/rules.cpp
  engine/searcher.cpp
  engine/solver.cpp
  kernel/dispatch.cpp
  kernel/layouts.cpp
  kernel/packed_dawg.cpp
  kernel/targets/portable.cpp
  search/depth_first.cpp
  search/kernel_search.cpp
  search/path_finder.cpp
  search/ruling_out.cpp
  search/scoring.cpp
  search/tracing.cpp
  search/word_collector.cpp
  search/word_search.cpp
  words/alphabet.cpp
  words/dawg.cpp
  words/dawg_builder.cpp
  words/image.cpp
  words/spelling.cpp
  words/word_gatherer.cpp)
add_library(boggle::core ALIAS boggle_core)
# A user sees only the public headers, and gets the C++20 that they need.
target_include_directories(boggle_core PUBLIC include PRIVATE .)
target_compile_features(boggle_core PUBLIC cxx_std_20)
target_compile_options(boggle_core PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
# As a few units, the standard headers are compiled a few times, which halves the build. Each kernel's
# file stays apart, for its flags and its own class called Lanes.
set_target_properties(boggle_core PROPERTIES
  POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 19)
file(GLOB kernel_targets kernel/targets/*.cpp)
set_source_files_properties(${kernel_targets} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  target_sources(boggle_core PRIVATE engine/one_thread.cpp)
else()
  find_package(Threads REQUIRED)
  target_sources(boggle_core PRIVATE
    engine/threads.cpp
    engine/proof.cpp
    proof/class_search.cpp
    proof/cut_words.cpp
    proof/term_tree.cpp
    proof/terms.cpp
    proof/tile_classes.cpp)
  target_link_libraries(boggle_core PRIVATE Threads::Threads)
endif()

# Ask the compiler, not the host: macOS and Windows often build for another processor.
include(CheckCXXSourceCompiles)
function(boggle_check_target result condition)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()
boggle_check_target(BOGGLE_TARGET_IS_X86_64 "defined(__x86_64__) || defined(_M_X64)")
boggle_check_target(BOGGLE_TARGET_IS_ARM64 "defined(__aarch64__) || defined(_M_ARM64)")

# Only a kernel's own file gets vector flags, so the library runs on any processor.
if(BOGGLE_TARGET_IS_X86_64)
  target_sources(boggle_core PRIVATE kernel/targets/avx2.cpp kernel/targets/avx512.cpp)
  target_compile_definitions(boggle_core PRIVATE BOGGLE_X86_KERNELS)
  set_source_files_properties(kernel/targets/avx2.cpp PROPERTIES
    COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>")
  set_source_files_properties(kernel/targets/avx512.cpp PROPERTIES
    COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/arch:AVX512,-mavx512cd>")
  # Otherwise GCC puts off the ORs of ByteLookUps::reach, and spills forty vectors.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_property(SOURCE kernel/targets/avx2.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-ter)
  endif()

  option(BOGGLE_EMULATE_AVX512 "For tests: run the AVX-512 kernel in plain C++ (needs SIMDe)" OFF)
  if(BOGGLE_EMULATE_AVX512)
    target_compile_definitions(boggle_core PRIVATE BOGGLE_EMULATE_AVX512)
    # SIMDe's lanes are signed, and must wrap as the instructions' do.
    set_source_files_properties(kernel/targets/avx512.cpp PROPERTIES
      COMPILE_OPTIONS "-fwrapv;-Wno-psabi;-isystem;${CMAKE_CURRENT_SOURCE_DIR}/tests/emulated")
  endif()
elseif(BOGGLE_TARGET_IS_ARM64)
  target_sources(boggle_core PRIVATE kernel/targets/neon.cpp)
  target_compile_definitions(boggle_core PRIVATE BOGGLE_NEON_KERNEL)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  target_sources(boggle_core PRIVATE kernel/targets/simd128.cpp)
  target_compile_definitions(boggle_core PRIVATE BOGGLE_SIMD128_KERNEL)
endif()
