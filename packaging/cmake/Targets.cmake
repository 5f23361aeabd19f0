set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH MUSTER_VERSION="${PROJECT_VERSION}")
# Qt asks for position-independent code, in which GCC would otherwise inline little.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition> -fvisibility-inlines-hidden)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(MUSTER_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(MUSTER_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Gives `target` every source under the folders. Each folder is compiled as one unit, which keeps a
# clean build short; so two files in one folder cannot use the same name for different things.
function(muster_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            string(MAKE_C_IDENTIFIER "${target}_${parent}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
            # Without this, moc overlooks a file that joins an existing build.
            set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Builds the files under resources/ that match the patterns into `target`, at ":/<path under resources>".
function(muster_add_resources target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    list(REMOVE_DUPLICATES files)
    qt_add_resources(${target} ${target}_data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files}
                     OPTIONS --no-compress)
endfunction()

set(MUSTER_CORE_HEADERS <algorithm> <expected> <functional> <memory> <optional> <ranges> <nlohmann/json.hpp> <QtCore>)
