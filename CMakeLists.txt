# Natively this builds the tests and the fuzzers, under sanitizers. Under Emscripten it builds the engine.
# scripts/lib/cmake.js configures it with the pinned toolchain.
cmake_minimum_required(VERSION 3.25)
project(radice CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(RADICE_FUZZ "Build the libFuzzer targets instead of the tests" OFF)

# Emscripten must not see a prefix's other headers, so Boost is reached through a folder that holds nothing else.
find_path(BOOST_PARENT boost/multiprecision/cpp_int.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/boost-only)
file(CREATE_LINK ${BOOST_PARENT}/boost ${CMAKE_BINARY_DIR}/boost-only/boost SYMBOLIC)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/boost-only)
include_directories(cpp)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Werror -Wno-missing-designated-field-initializers
                    -ffp-contract=off)

file(GLOB ENGINE_SOURCES CONFIGURE_DEPENDS cpp/core/*.cpp cpp/entropy/*.cpp cpp/notation/*.cpp cpp/odds/*.cpp
     cpp/roll/*.cpp cpp/draws/*.cpp)

# The standard headers take most of a file's time, so each folder is compiled as one unit. A file's private names must
# therefore differ from those of its neighbours.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

if(EMSCRIPTEN)
  file(GLOB BINDING_SOURCES CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(radice ${ENGINE_SOURCES} ${BINDING_SOURCES})
  compile_by_folder(radice)
  target_compile_definitions(radice PRIVATE NDEBUG)
  target_compile_options(radice PRIVATE -Oz -flto -fwasm-exceptions -ffile-prefix-map=${CMAKE_SOURCE_DIR}=.
                                        -ffile-prefix-map=${CMAKE_BINARY_DIR}=.)
  # The package has a size budget, so only the inner loops are compiled for speed.
  set_source_files_properties(
    cpp/core/big_int.cpp cpp/entropy/convert.cpp cpp/entropy/roll_scanner.cpp cpp/entropy/typed_rolls.cpp
    cpp/roll/modify.cpp cpp/roll/roller.cpp cpp/roll/roll_text.cpp cpp/roll/sample.cpp cpp/odds/polynomial.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
  target_link_options(
    radice PRIVATE -Oz -lembind -fwasm-exceptions -Wno-version-check -sMODULARIZE -sEXPORT_ES6
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1280MB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sENVIRONMENT=web,worker -sWASM_BIGINT=0 -sMINIMAL_RUNTIME --emit-symbol-map)
  return()
endif()

set(SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only ${SANITIZERS} -D_GLIBCXX_ASSERTIONS)
add_link_options(${SANITIZERS})
add_library(engine OBJECT ${ENGINE_SOURCES})
compile_by_folder(engine)

if(RADICE_FUZZ)
  target_compile_options(engine PUBLIC -fsanitize=fuzzer-no-link)
  file(GLOB FUZZERS CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source ${FUZZERS})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE engine)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
else()
  find_package(Catch2 3 REQUIRED)
  file(GLOB TEST_SOURCES CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(engine_tests ${TEST_SOURCES})
  compile_by_folder(engine_tests)
  target_compile_options(engine_tests PRIVATE -O0)
  target_compile_definitions(engine_tests PRIVATE VECTORS="${CMAKE_SOURCE_DIR}/tests/vectors")
  target_link_libraries(engine_tests PRIVATE engine Catch2::Catch2WithMain)
  enable_testing()
  add_test(NAME engine COMMAND engine_tests)
endif()
