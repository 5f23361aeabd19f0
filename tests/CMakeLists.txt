# The tests spend their time in the product, and optimising them would double a clean build.
add_compile_options(-O0)

add_library(test_support OBJECT)
muster_add_folders(test_support support)
target_compile_definitions(test_support PUBLIC MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC muster_core Qt6::Test)

# One program for all suites under `folder`. A file named <suite>test.cpp holds the class <Suite>Test.
function(muster_add_suites target folder main)
    add_executable(${target} ${main})
    muster_add_folders(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test_support)
    add_dependencies(${target} muster)

    file(GLOB_RECURSE suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM class)
        string(REGEX REPLACE "test\\.cpp$" "" name ${suite})
        add_test(NAME ${name} COMMAND ${target} ${class})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIP +: [^ ]*initTestCase")
    endforeach()
endfunction()

muster_add_suites(core-tests core consolemain.cpp)
target_precompile_headers(core-tests PRIVATE ${MUSTER_CORE_HEADERS} <QTest>)

muster_add_suites(cli-tests cli consolemain.cpp)
target_link_libraries(cli-tests PRIVATE Toml)
target_precompile_headers(cli-tests REUSE_FROM core-tests)

add_library(fault-injector MODULE faults/injector.cpp)
set_target_properties(fault-injector PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_compile_options(fault-injector PRIVATE -fno-sanitize=all)
add_executable(fault-saver faults/saver.cpp)
target_link_libraries(fault-saver PRIVATE muster_ui)
add_dependencies(cli-tests fault-injector fault-saver)

# fuzz/run.sh links each with libFuzzer. They are compiled here so that they keep up with core, and are linted.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzzers OBJECT ${fuzzers})
target_link_libraries(fuzzers PRIVATE muster_core)

# These run a real Claude Code (docs/guard.md), and skip where MUSTER_CLAUDE does not name one.
muster_add_suites(conformance-tests conformance consolemain.cpp)
target_link_libraries(conformance-tests PRIVATE Qt6::Network)
target_precompile_headers(conformance-tests PRIVATE ${MUSTER_CORE_HEADERS} <QtNetwork> <QTest>)

muster_add_suites(ui-tests ui windowmain.cpp)
target_link_libraries(ui-tests PRIVATE muster_ui)
target_precompile_headers(ui-tests PRIVATE ${MUSTER_CORE_HEADERS} <QtWidgets> <QTest>)

# Run by hand (docs/performance.md): their files are not named *test.cpp, so ctest leaves them out.
muster_add_suites(benchmarks benchmarks windowmain.cpp)
target_link_libraries(benchmarks PRIVATE muster_ui)
target_precompile_headers(benchmarks REUSE_FROM ui-tests)
add_dependencies(benchmarks muster-gui)

muster_add_suites(screenshots screenshots windowmain.cpp)
target_link_libraries(screenshots PRIVATE muster_ui)
target_precompile_headers(screenshots REUSE_FROM ui-tests)
