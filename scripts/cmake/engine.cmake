# The engine of the npm package, built by Emscripten: as WebAssembly, or with RADICE_FALLBACK as plain JavaScript.
include(scripts/cmake/development.cmake)

# The package has a size budget, so only the inner loops are compiled for speed. A file asks for that with a first line
# that starts “// Compiled for speed”.
foreach(source ${ENGINE_SOURCES} ${BINDING_SOURCES})
  file(READ ${source} start LIMIT 30)
  if(start MATCHES "^// Compiled for speed")
    list(APPEND FAST_SOURCES ${source})
  else()
    list(APPEND SMALL_SOURCES ${source})
  endif()
endforeach()

if(RADICE_FALLBACK)
  # JavaScript has no form of WebAssembly's exceptions, so every file is compiled again, with Emscripten's own kind.
  set(EXCEPTIONS -fexceptions)
  # Above -O1, Emscripten's own minifier takes a minute. esbuild does that work afterwards.
  add_link_options(-O1 -sWASM=0)
else()
  set(EXCEPTIONS -fwasm-exceptions)
  # scripts/lib/generated.js sorts the functions by their names, and then removes those.
  add_link_options(-Oz --profiling-funcs)
endif()

add_compile_definitions(NDEBUG)
add_compile_options(-flto ${EXCEPTIONS} -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.
                    -ffile-prefix-map=${PROJECT_BINARY_DIR}=.)

add_library(inner_loops OBJECT ${FAST_SOURCES})
compile_quickly(inner_loops)
target_compile_options(inner_loops PRIVATE -O2)

add_executable(radice ${SMALL_SOURCES})
compile_quickly(radice)
target_compile_options(radice PRIVATE -Oz)
target_link_libraries(radice PRIVATE inner_loops)
target_link_options(
  radice PRIVATE -lembind ${EXCEPTIONS} -Wno-version-check -sMODULARIZE -sEXPORT_ES6
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1280MB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sENVIRONMENT=web,worker -sWASM_BIGINT=0 -sMINIMAL_RUNTIME)
