# Builds translations/*.ts into `target`, at ":/translations/". packaging/translations keeps them up to date.
function(muster_add_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
        list(APPEND files ${compiled})
    endforeach()
    qt_add_resources(${target} ${target}_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${files} OPTIONS --no-compress)
endfunction()
