cmake_minimum_required(VERSION 3.25)
project(muster VERSION 0.1.0 DESCRIPTION "Staff a project with Claude Code subagents and run their tickets" LANGUAGES CXX)

option(MUSTER_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(MUSTER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BUILD_TESTING "Build the tests" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(Dependencies)
include(Targets)
include(Translations)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
