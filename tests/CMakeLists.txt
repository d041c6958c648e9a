pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
find_library(XDO_LIBRARY xdo REQUIRED)

add_library(support STATIC support.c rig.c)
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC posix PkgConfig::CMOCKA)

add_test(NAME conformance COMMAND conformance ${CMAKE_CURRENT_SOURCE_DIR}/vectors)
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh ${CMAKE_BINARY_DIR})

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS unit_tests)
    cmake_path(GET source STEM name)
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} PRIVATE support)
    add_test(NAME ${name} COMMAND test_${name})
endforeach()
target_link_libraries(test_library PRIVATE library Threads::Threads)
target_include_directories(test_libretro SYSTEM PRIVATE ${LIBRETRO_FOLDER})
target_compile_definitions(test_libretro PRIVATE CORE_PATH="$<TARGET_FILE:libretro>")
add_dependencies(test_libretro libretro)
target_link_options(test_faults PRIVATE
    LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink)

# These play in real time, which the sanitisers are too slow to draw.
if(NOT TRIPTYCH_SANITIZE)
    add_library(window STATIC window.c pad.c)
    target_link_libraries(window PUBLIC support desktop PkgConfig::X11 ${XDO_LIBRARY})
    file(GLOB window_tests CONFIGURE_DEPENDS window/*.c)
    foreach(source IN LISTS window_tests)
        cmake_path(GET source STEM name)
        add_executable(window_${name} ${source})
        target_link_libraries(window_${name} PRIVATE window)
        add_test(NAME window_${name} COMMAND xvfb-run -a -s "-screen 0 1920x1080x24"
                 $<TARGET_FILE:window_${name}> $<TARGET_FILE:triptych>)
    endforeach()
    add_test(NAME retroarch COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/retroarch.sh ${CMAKE_BINARY_DIR})
    add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${CMAKE_BINARY_DIR})
    add_test(NAME browser COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/browser/play.js)

    # The example is also built here, for the warnings and the linter.
    add_executable(example_bot ../examples/bot.c)
    target_link_libraries(example_bot PRIVATE shared)
endif()
