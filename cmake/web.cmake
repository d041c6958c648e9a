# The browser's build, into site/. The system's libstb is native, so its header is compiled here.
find_path(STB_FOLDER stb_truetype.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT ${generated}/stb_truetype.c
     CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb_truetype.h>\n")
target_sources(core PRIVATE ${generated}/stb_truetype.c)
target_include_directories(core SYSTEM PRIVATE ${STB_FOLDER})

set(site ${CMAKE_BINARY_DIR}/site)
file(GLOB sources CONFIGURE_DEPENDS src/hosts/web/*.c)
add_executable(triptych ${sources})
set_target_properties(triptych PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${site})
target_compile_options(triptych PRIVATE -Wno-missing-prototypes) # only the page calls the exports
target_link_libraries(triptych PRIVATE core)
target_link_options(triptych PRIVATE -mexec-model=reactor
    LINKER:--stack-first,-z,stack-size=2097152,--export=malloc,--export=free,--strip-debug)

file(GLOB page CONFIGURE_DEPENDS src/hosts/web/page/* packaging/triptych.svg licenses/* LICENSE)
foreach(file IN LISTS page)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${site}/${name} COPYONLY)
endforeach()
