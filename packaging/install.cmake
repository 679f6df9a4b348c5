# The component `runtime` is all that a game's build needs. The component `editor` is the rest.
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Diorama)
install(TARGETS diorama_runtime EXPORT Diorama COMPONENT runtime)
install(EXPORT Diorama NAMESPACE Diorama:: FILE DioramaConfig.cmake DESTINATION ${package} COMPONENT runtime)
install(DIRECTORY model/runtime/include/ TYPE INCLUDE COMPONENT runtime)
# Every later runtime keeps the API of the earlier ones.
write_basic_package_version_file(DioramaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/DioramaConfigVersion.cmake DESTINATION ${package} COMPONENT runtime)

# The runtime has no built-in art, so the installed examples name files instead.
file(GLOB examples CONFIGURE_DEPENDS resources/examples/*.diorama.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${examples})
foreach(example IN LISTS examples)
    cmake_path(GET example FILENAME name)
    file(READ ${example} text)
    string(REPLACE ":/art/" "art/" text "${text}")
    file(GENERATE OUTPUT examples/${name} CONTENT "${text}")
endforeach()

set(data ${CMAKE_INSTALL_DATADIR})
file(GLOB art resources/art/highlands*.png resources/art/hero*.png)
install(DIRECTORY packaging/sample/ DESTINATION ${data}/diorama/sample COMPONENT runtime)
install(FILES ${PROJECT_BINARY_DIR}/examples/highlands.diorama.yaml DESTINATION ${data}/diorama/sample COMPONENT runtime)
install(FILES ${art} DESTINATION ${data}/diorama/sample/art COMPONENT runtime)

install(TARGETS diorama COMPONENT editor)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/diorama DESTINATION lib USE_SOURCE_PERMISSIONS COMPONENT editor)
install(DIRECTORY ${PROJECT_BINARY_DIR}/examples DESTINATION ${data}/diorama COMPONENT editor)
install(DIRECTORY resources/art DESTINATION ${data}/diorama/examples COMPONENT editor)
install(DIRECTORY docs/ DESTINATION ${data}/doc/diorama/manual COMPONENT editor)
install(FILES LICENSE DESTINATION ${data}/doc/diorama RENAME copyright COMPONENT editor)

set(id org.diorama.Diorama)
install(FILES packaging/linux/${id}.desktop DESTINATION ${data}/applications COMPONENT editor)
install(FILES packaging/linux/${id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT editor)
install(FILES packaging/linux/${id}.xml DESTINATION ${data}/mime/packages COMPONENT editor)
install(FILES resources/icons/app.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg COMPONENT editor)
install(FILES packaging/linux/diorama.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT editor)
