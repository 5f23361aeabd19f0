add_executable(muster)
muster_add_folders(muster cli mcp)
target_precompile_headers(muster PRIVATE ${MUSTER_CORE_HEADERS})
target_compile_definitions(muster PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(muster PRIVATE muster_core)
# Reading thousands of tickets is mostly small allocations on several threads. The sanitizers bring their own allocator.
find_library(MIMALLOC_FILE mimalloc)
if(MIMALLOC_FILE AND NOT MUSTER_SANITIZE)
    target_link_libraries(muster PRIVATE ${MIMALLOC_FILE})
endif()

add_executable(muster-gui desktop/main.cpp)
target_compile_definitions(muster-gui PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(muster-gui PRIVATE muster_ui)
# The window installs the guard, which is the command-line program.
add_dependencies(muster-gui muster)
