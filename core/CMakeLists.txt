add_library(muster_core STATIC)
muster_add_folders(muster_core .)
muster_add_resources(muster_core *.json *.md *.toml *.txt *.yaml *.yml example/*)
muster_add_translations(muster_core)
target_precompile_headers(muster_core PRIVATE ${MUSTER_CORE_HEADERS})
target_compile_definitions(muster_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_link_libraries(muster_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json CmarkGfm Threads::Threads
    PRIVATE Mustache Stemmer Toml Yaml simdjson::simdjson)
