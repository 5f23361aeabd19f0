include(GNUInstallDirs)
set(app_id org.muster.Muster)
set(data ${CMAKE_INSTALL_DATADIR})

# The manual page and the completions come from the program, so they cannot fall behind it.
add_custom_command(
    OUTPUT muster.1.gz muster.bash muster.zsh muster.fish changelog.gz
    DEPENDS muster debian/changelog
    COMMAND muster manual > muster.1
    COMMAND gzip -9nf muster.1
    COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/debian/changelog > changelog.gz
    COMMAND muster completion bash > muster.bash
    COMMAND muster completion zsh > muster.zsh
    COMMAND muster completion fish > muster.fish)
add_custom_target(installed-files ALL DEPENDS muster.1.gz muster-gui)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE MUSTER_LICENSE)
configure_file(debian/copyright.in copyright @ONLY)

# A library that is linked statically owes its notice. This comes first, so that nothing is installed without one.
foreach(library cmark-gfm yaml-cpp stemmer)
    if(${library}_FILE MATCHES "\\.a$")
        set(${library}_NOTICE /usr/share/doc/lib${library}-dev/copyright CACHE FILEPATH "The licence of ${library}")
        file(REAL_PATH ${${library}_NOTICE} notice)
        if(NOT EXISTS ${notice})
            install(CODE "message(FATAL_ERROR [[Muster includes ${library}, but its licence is not at ${notice}. \
Configure with -D${library}_NOTICE=FILE.]])")
        endif()
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${library})
    endif()
endforeach()

set(made ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS muster muster-gui)
install(FILES ${app_id}.desktop DESTINATION ${data}/applications)
# Under any other prefix it would outrank the system's file manager, whatever its name.
install(CODE "if(CMAKE_INSTALL_PREFIX MATCHES [[/usr$]])
    file(INSTALL [[${CMAKE_CURRENT_SOURCE_DIR}/zz-muster-folder.desktop]]
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/applications\")
endif()")
install(FILES ${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/muster.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ${made}/muster.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/muster.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME muster-gui.1.gz)
install(FILES ${made}/muster.bash DESTINATION ${data}/bash-completion/completions RENAME muster)
install(FILES ${made}/muster.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _muster)
install(FILES ${made}/muster.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ../README.md ../CHANGELOG.md ${made}/copyright ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_PACKAGE_CONTACT "The Muster contributors <maintainers@muster.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "team and ticket manager for Claude Code subagents")
set(CPACK_PACKAGE_DESCRIPTION "Muster staffs a software project with a team of subagents, reads their work
back from the project's files, says who is next on each ticket, and installs
hooks that make each role's limits bind. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker shows: the git program, and the plugins that Qt loads. Debian 12 has the SVG ones in the library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "git, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
