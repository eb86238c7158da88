set(PYBIND11_FINDPYTHON ON)
find_package(pybind11 CONFIG REQUIRED)

# NO_EXTRAS leaves out link-time optimisation, which slows the build and gains nothing here.
pybind11_add_module(_core NO_EXTRAS
  bind_batches.cpp
  bind_boards.cpp
  bind_dice.cpp
  bind_dictionary.cpp
  bind_proof.cpp
  bind_solver.cpp
  faults.cpp
  module.cpp
  words.cpp)
# As one unit, pybind11's headers are compiled once.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(_core PRIVATE boggle::core)
install(TARGETS _core DESTINATION boggle)
