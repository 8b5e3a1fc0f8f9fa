# The engine of the npm package, built by Emscripten: as WebAssembly, or with RADICE_FALLBACK as plain JavaScript.
include(scripts/cmake/development.cmake)

# The package has a size budget, so a file is compiled to be small (-Oz) unless its first line asks for more. “// Compiled
# for speed” gives -Os, as does being in cpp/odds. “// Compiled for top speed” gives -O2, which pays only in the
# innermost loops.
foreach(source ${ENGINE_SOURCES} ${BINDING_SOURCES})
  file(READ ${source} start LIMIT 30)
  if(start MATCHES "^// Compiled for top speed")
    list(APPEND SOURCES_O2 ${source})
  elseif(start MATCHES "^// Compiled for speed" OR source MATCHES "/cpp/odds/")
    list(APPEND SOURCES_Os ${source})
  else()
    list(APPEND SOURCES_Oz ${source})
  endif()
endforeach()

# JavaScript has no form of WebAssembly's exceptions, so the fallback is compiled apart, with Emscripten's own kind.
if(RADICE_FALLBACK)
  set(EXCEPTIONS -fexceptions)
else()
  set(EXCEPTIONS -fwasm-exceptions)
endif()

add_compile_definitions(NDEBUG)
# Boost.Math words its errors with streams, which would bring all of the C++ locales into the engine.
foreach(error DOMAIN POLE OVERFLOW EVALUATION ROUNDING)
  add_compile_definitions(BOOST_MATH_${error}_ERROR_POLICY=ignore_error)
endforeach()
add_compile_options(-flto ${EXCEPTIONS} -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.
                    -ffile-prefix-map=${PROJECT_BINARY_DIR}=.)
add_link_options(
  -lembind ${EXCEPTIONS} -Wno-version-check -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1280MB
  -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sENVIRONMENT=web,worker -sWASM_BIGINT=0 -sMINIMAL_RUNTIME)

# LLVM inlines a function of up to 3,000 instructions into its only caller, and has no setting for that. A browser
# compiles a function whole when it is first called, and again when any loop in it is hot, so the huge functions that
# come of it make every first call slow. Here an instruction and a call cost a hundred times as much as usual, and the
# thresholds that can be set rise with them. That brings the limit down to 30.
set(INLINING_Oz -mllvm=-inline-instr-cost=500 -mllvm=-inline-call-penalty=2500)
set(INLINING_Os ${INLINING_Oz} -mllvm=-inline-threshold=5000 -mllvm=-inlinehint-threshold=5000)
set(INLINING_O2 ${INLINING_Oz} -mllvm=-inline-threshold=10000 -mllvm=-inlinehint-threshold=32500)
set(INLINING_LINK ${INLINING_Oz} -mllvm=-inlinedefault-threshold=10000)
list(TRANSFORM INLINING_LINK PREPEND -Wl,)

foreach(level Oz Os O2)
  add_library(at_${level} OBJECT ${SOURCES_${level}})
  compile_quickly(at_${level})
  target_compile_options(at_${level} PRIVATE -${level} ${INLINING_${level}})
  list(APPEND OBJECTS $<TARGET_OBJECTS:at_${level}>)
endforeach()

if(RADICE_FALLBACK)
  add_executable(radice ${OBJECTS})
  # Above -O1, Emscripten's own minifier takes a minute. esbuild does that work afterwards.
  target_link_options(radice PRIVATE -O1 -sWASM=0)
  return()
endif()

# Before version 23, LLVM nests some of a function's exception handlers in the order of their addresses in its own
# memory (llvm-project issue 204883), so two builds of one source can differ. Emscripten's LLVM is 21. It therefore only
# optimizes the whole program, in a first link that saves the result as bitcode. Clang 23 then writes the instructions,
# with the settings that Emscripten would use.
add_executable(optimized ${OBJECTS})
set_target_properties(optimized PROPERTIES SUFFIX .wasm)
target_link_options(optimized PRIVATE -Oz --oformat=bare -Wl,--save-temps -Wl,--lto-CGO0 ${INLINING_LINK})
add_custom_command(
  OUTPUT whole.o
  DEPENDS optimized
  COMMAND ${CODE_GENERATOR} --target=wasm32-unknown-emscripten -O2 -Xclang -disable-llvm-passes ${EXCEPTIONS}
          -mllvm -wasm-use-legacy-eh -mllvm -disable-lsr -mllvm -combiner-global-alias-analysis=false
          -c optimized.wasm.0.5.precodegen.bc -o whole.o)

add_executable(radice ${PROJECT_BINARY_DIR}/whole.o)
set_target_properties(radice PROPERTIES LINKER_LANGUAGE CXX)
# scripts/lib/generated.js sorts the functions by their names, and then removes those.
target_link_options(radice PRIVATE -Oz --profiling-funcs -sBINARYEN_EXTRA_PASSES=${BINARYEN_INLINING})
