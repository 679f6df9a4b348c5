# `cpack` makes a .deb and a tarball of all that is installed.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME diorama)
set(CPACK_PACKAGE_VENDOR "The Diorama developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for 2D games")
set(CPACK_PACKAGE_DESCRIPTION "Paint tile maps, rig jointed characters and place agents, then play in the same\nviewport. It comes with a runtime library for your own game.")
set(CPACK_PACKAGE_FILE_NAME diorama-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so no link shows them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
include(CPack)
