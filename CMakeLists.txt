cmake_minimum_required(VERSION 4.4)
project(triptych VERSION 1.0.0 LANGUAGES C
    DESCRIPTION "The Sentinel, Elite and Cookie, rebuilt natively")

set(release_date 2027-01-08)

set(least_GNU 16)
set(least_Clang 22)
if(CMAKE_C_COMPILER_VERSION VERSION_LESS "${least_${CMAKE_C_COMPILER_ID}}")
    message(FATAL_ERROR "Triptych needs GCC ${least_GNU} or Clang ${least_Clang}, or later, but "
        "${CMAKE_C_COMPILER} is ${CMAKE_C_COMPILER_VERSION}. "
        "Remove ${CMAKE_BINARY_DIR}/CMakeCache.txt, and set CC to a newer one.")
endif()

option(TRIPTYCH_TESTS "Build the unit and window tests" OFF)
option(TRIPTYCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TRIPTYCH_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON CACHE BOOL "The core also goes into shared libraries")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Nothing reads errno or the floating-point flags after arithmetic; saying so lets it be vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wformat=2
    -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wcast-qual -Wwrite-strings
    -Wno-missing-field-initializers)
if(TRIPTYCH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(TRIPTYCH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    # Tracing the comparisons of every pixel would slow the search, and teach it nothing.
    file(GLOB painters src/gfx/*.c)
    set_source_files_properties(${painters} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()

include(cmake/assets.cmake)

# Everything below the hosts. It needs only the C library and stb_truetype.
file(GLOB_RECURSE core_sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c)
list(FILTER core_sources EXCLUDE REGEX "^src/hosts/")
add_library(core STATIC ${core_sources} ${asset_sources})
target_include_directories(core PUBLIC src ${generated})
target_compile_definitions(core INTERFACE TRIPTYCH_VERSION="${PROJECT_VERSION}")

function(add_host name type)
    file(GLOB sources CONFIGURE_DEPENDS src/hosts/${name}/*.c)
    add_library(${name} ${type} ${sources})
    target_link_libraries(${name} PUBLIC core)
endfunction()

if(WASI)
    include(cmake/web.cmake)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
target_link_libraries(core PUBLIC PkgConfig::STB m)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_library(avx2_kernels OBJECT src/gfx/kernels.c)
    target_include_directories(avx2_kernels PRIVATE src)
    target_compile_definitions(avx2_kernels PRIVATE BUILD_AVX2_KERNELS)
    target_compile_options(avx2_kernels PRIVATE -mavx2 -mfma -ffp-contract=fast)
    target_link_libraries(core PRIVATE avx2_kernels)
endif()

add_host(posix STATIC)
target_compile_definitions(posix PUBLIC _GNU_SOURCE)
target_link_libraries(posix PRIVATE PkgConfig::INIH PkgConfig::CGIF Threads::Threads)

add_host(desktop STATIC)
target_link_libraries(desktop PUBLIC posix PkgConfig::SDL2)

include(cmake/library.cmake)
include(cmake/libretro.cmake)

file(GLOB program_sources CONFIGURE_DEPENDS src/hosts/cli/*.c bench/*.c)
add_executable(triptych ${program_sources})
target_compile_definitions(triptych PRIVATE TRIPTYCH_DATE="${release_date}")
target_link_libraries(triptych PRIVATE desktop library PkgConfig::CJSON)

file(GLOB conformance_sources CONFIGURE_DEPENDS tests/conformance/*.c)
add_executable(conformance ${conformance_sources})
target_include_directories(conformance PRIVATE tests)
target_link_libraries(conformance PRIVATE posix)

include(cmake/install.cmake)

if(TRIPTYCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TRIPTYCH_TESTS OR TRIPTYCH_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
