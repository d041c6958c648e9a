find_path(LIBRETRO_FOLDER libretro.h PATH_SUFFIXES libretro-common REQUIRED)
set(content_extensions "replay|nkc|ssd|dsd|prg|sav|inf")

add_host(libretro MODULE)
set_target_properties(libretro PROPERTIES PREFIX "" OUTPUT_NAME triptych_libretro)
target_include_directories(libretro SYSTEM PRIVATE ${LIBRETRO_FOLDER})
target_compile_definitions(libretro PRIVATE CONTENT_EXTENSIONS="${content_extensions}")
target_link_libraries(libretro PRIVATE posix)
configure_file(packaging/triptych_libretro.info.in triptych_libretro.info @ONLY)
