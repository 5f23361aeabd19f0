find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Network Test LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)

# Wraps a library that ships no dependable CMake package. Leave out the names for one that is only a header.
function(muster_find_library target header)
    find_path(${target}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${${target}_INCLUDE_DIR})
    foreach(name IN LISTS ARGN)
        # The archive by preference: each shared library adds to the start of the hook, which precedes every tool call.
        find_library(${name}_FILE NAMES lib${name}.a ${name} REQUIRED)
        target_link_libraries(${target} INTERFACE ${${name}_FILE})
    endforeach()
endfunction()

muster_find_library(CmarkGfm cmark-gfm.h cmark-gfm-extensions cmark-gfm)
muster_find_library(Mustache kainjow/mustache.hpp)
muster_find_library(Stemmer libstemmer.h stemmer)
muster_find_library(Toml toml++/toml.h)
muster_find_library(Yaml yaml-cpp/yaml.h yaml-cpp)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(MUSTER_HIGHLIGHTING KF6::SyntaxHighlighting)
else()
    # Only the copy that bootstrap builds for Qt 6: a system's own KF5 package would link Qt 5.
    set(cache_home "$ENV{XDG_CACHE_HOME}")
    if(NOT cache_home)
        set(cache_home "$ENV{HOME}/.cache")
    endif()
    find_package(KF5SyntaxHighlighting QUIET PATHS ${cache_home}/muster/ksyntaxhighlighting NO_DEFAULT_PATH)
    if(NOT KF5SyntaxHighlighting_FOUND)
        message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Install KF6SyntaxHighlighting, "
                            "or on Debian 12 run packaging/bootstrap build.")
    endif()
    set(MUSTER_HIGHLIGHTING KF5::SyntaxHighlighting)
endif()
