# A toolchain file: Debian's clang and wasi-libc, for a browser.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_C_COMPILER_TARGET wasm32-wasip1)
# Debian files wasi-libc under the target's older name.
set(CMAKE_C_FLAGS_INIT "--sysroot=/usr -isystem /usr/include/wasm32-wasi -msimd128 -ftls-model=local-exec")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-B/usr/lib/wasm32-wasi -L/usr/lib/wasm32-wasi")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF CACHE BOOL "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_PREFIX_PATH /usr) # for the fonts and stb's headers
