# Nothing links this: it is here so that the lint sees the game's source.
add_library(package_game OBJECT EXCLUDE_FROM_ALL game/main.cpp)
boxwood_configure(package_game)
target_link_libraries(package_game PRIVATE boxwood::boxwood)
if(TARGET boxwood::c)
    add_library(package_c_game OBJECT EXCLUDE_FROM_ALL c_game/main.c)
    target_link_libraries(package_c_game PRIVATE boxwood::c)
endif()

if(NOT BOXWOOD_INSTALL OR NOT UNIX)
    return()
endif()

get_property(libraries GLOBAL PROPERTY BOXWOOD_LIBRARIES)
list(JOIN libraries " " libraries)
foreach(way IN ITEMS find_package fetch_content pkg_config deb no_tests)
    add_test(NAME Package.${way}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use_package.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(Package.${way} PROPERTIES LABELS package SKIP_RETURN_CODE 77
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CC=${CMAKE_C_COMPILER};BOXWOOD_LIBRARIES=${libraries}")
endforeach()
# Each of these writes its list of installed files to the build folder.
set_tests_properties(Package.find_package Package.pkg_config Package.deb PROPERTIES RESOURCE_LOCK install)
