add_host(library OBJECT)
target_include_directories(library PUBLIC include)

# One object, with all but the API made local, so that neither form of the library leaks a name.
set(sealed ${CMAKE_BINARY_DIR}/triptych.o)
add_custom_command(OUTPUT ${sealed}
    COMMAND ${CMAKE_LINKER} -r -o ${sealed} $<TARGET_OBJECTS:library> $<TARGET_FILE:core>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed}
    DEPENDS library $<TARGET_OBJECTS:library> core COMMAND_EXPAND_LISTS VERBATIM)

add_library(static STATIC ${sealed})
add_library(shared SHARED ${sealed})
add_dependencies(shared static) # so that the two do not race to make the object
set_target_properties(static shared PROPERTIES OUTPUT_NAME triptych LINKER_LANGUAGE C)
set_target_properties(shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} EXPORT_NAME triptych)
target_link_libraries(static INTERFACE ${STB_LIBRARIES} m)
target_link_libraries(shared PRIVATE PkgConfig::STB m)
foreach(form static shared)
    target_include_directories(${form} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
