# A toolchain file: Debian's clang and wasi-libc, for a browser.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "--sysroot=/usr -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -ftls-model=local-exec")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF CACHE BOOL "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
