include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(app_id org.triptych.Triptych)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(TARGET triptych POST_BUILD
    COMMAND triptych describe man > triptych.6
    COMMAND triptych describe bash > triptych.bash)
configure_file(packaging/metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE up_to_prefix)
configure_file(packaging/triptych.pc.in triptych.pc @ONLY)
write_basic_package_version_file(triptych-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS triptych)
install(TARGETS shared static EXPORT triptych INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT triptych NAMESPACE triptych:: FILE triptych-config.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/triptych)
install(FILES ${CMAKE_BINARY_DIR}/triptych-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/triptych)
install(FILES ${CMAKE_BINARY_DIR}/triptych.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Under /usr, Debian's RetroArch looks in the architecture's own folder.
install(CODE "
    set(cores ${CMAKE_INSTALL_LIBDIR}/libretro)
    if(CMAKE_INSTALL_PREFIX STREQUAL /usr)
        set(cores lib/${CMAKE_LIBRARY_ARCHITECTURE}/libretro)
    endif()")
install(TARGETS libretro DESTINATION \${cores})
install(FILES ${CMAKE_BINARY_DIR}/triptych_libretro.info DESTINATION ${share}/libretro/info)

install(FILES ${CMAKE_BINARY_DIR}/triptych.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_BINARY_DIR}/triptych.bash RENAME triptych
        DESTINATION ${share}/bash-completion/completions)
install(FILES packaging/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES packaging/triptych.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs licenses examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Triptych authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Three 8-bit classics with their original rules and today's picture and controls.\nIt needs no ROM. It includes a RetroArch core, and a C library for bots.")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "retroarch, libstb-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
