# Finds what builds the page, and sets `missing` to the names of what is not there.
find_program(FEWEST_CLANG clang)
find_program(FEWEST_NODE NAMES node nodejs)
find_program(FEWEST_NPM npm)
find_path(FEWEST_WASI_INCLUDE_DIR wasi/api.h PATH_SUFFIXES wasm32-wasi)

# Only a link shows that clang has wasm-ld, wasi-libc and its own run-time library for the target.
if(FEWEST_CLANG AND FEWEST_WASI_INCLUDE_DIR AND NOT FEWEST_WASM_LINKS)
  execute_process(COMMAND ${FEWEST_CLANG} --target=wasm32-wasi -mexec-model=reactor -x c /dev/null -o probe.wasm
                  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    set(FEWEST_WASM_LINKS TRUE CACHE INTERNAL "clang links for wasm32-wasi")
  endif()
endif()

set(missing "")
if(NOT FEWEST_WASM_LINKS)
  list(APPEND missing "a clang that links for wasm32-wasi (clang, lld, wasi-libc, libclang-rt-dev-wasm32)")
endif()
if(NOT FEWEST_NODE)
  list(APPEND missing node)
endif()
if(NOT FEWEST_NPM)
  list(APPEND missing npm)
endif()
