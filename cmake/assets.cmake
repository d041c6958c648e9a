# Embeds the fonts and every file under assets/. assets/sentinel/objects.obj becomes
# asset_sentinel_objects, declared in the generated assets.h. Each ends with a NUL.
set(generated ${CMAKE_BINARY_DIR}/generated)
set(asset_header "#pragma once\n")
set(asset_sources)

macro(embed name file)
    file(CONFIGURE OUTPUT ${generated}/${name}.c CONTENT "#include \"assets.h\"
const unsigned char asset_${name}[] = {
#embed \"${file}\" suffix(,)
0};
")
    list(APPEND asset_sources ${generated}/${name}.c)
    string(APPEND asset_header "extern const unsigned char asset_${name}[];\n")
endmacro()

find_path(B612_FOLDER B612-Regular.otf PATH_SUFFIXES share/fonts/opentype/b612 REQUIRED)
embed(font_regular ${B612_FOLDER}/B612-Regular.otf)
embed(font_bold ${B612_FOLDER}/B612-Bold.otf)
embed(font_mono ${B612_FOLDER}/B612Mono-Regular.otf)

file(GLOB_RECURSE assets RELATIVE ${PROJECT_SOURCE_DIR}/assets CONFIGURE_DEPENDS assets/*)
foreach(asset IN LISTS assets)
    cmake_path(REMOVE_EXTENSION asset OUTPUT_VARIABLE name)
    string(MAKE_C_IDENTIFIER ${name} name)
    embed(${name} ${PROJECT_SOURCE_DIR}/assets/${asset})
endforeach()

file(CONFIGURE OUTPUT ${generated}/assets.h CONTENT "${asset_header}")
