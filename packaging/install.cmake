# The component `runtime` is all that a game's build needs. The component `editor` is the rest.
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Diorama)
install(TARGETS diorama_runtime EXPORT Diorama COMPONENT runtime)
install(EXPORT Diorama NAMESPACE Diorama:: FILE DioramaConfig.cmake DESTINATION ${package} COMPONENT runtime)
install(DIRECTORY model/runtime/include/ TYPE INCLUDE COMPONENT runtime)
# Every later runtime keeps the API of the earlier ones.
write_basic_package_version_file(DioramaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/DioramaConfigVersion.cmake DESTINATION ${package} COMPONENT runtime)

# The sample game, with its example. The runtime has no built-in art, so this copy names files instead.
set(sample ${CMAKE_INSTALL_DATADIR}/diorama/sample)
set(example ${PROJECT_SOURCE_DIR}/resources/examples/highlands.diorama.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example})
file(READ ${example} text)
string(REPLACE ":/art/" "art/" text "${text}")
file(GENERATE OUTPUT highlands.diorama.yaml CONTENT "${text}")
file(GLOB art resources/art/highlands*.png resources/art/hero*.png)
install(DIRECTORY packaging/sample/ DESTINATION ${sample} COMPONENT runtime)
install(FILES ${PROJECT_BINARY_DIR}/highlands.diorama.yaml DESTINATION ${sample} COMPONENT runtime)
install(FILES ${art} DESTINATION ${sample}/art COMPONENT runtime)

install(TARGETS diorama COMPONENT editor)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/diorama DESTINATION lib USE_SOURCE_PERMISSIONS COMPONENT editor)
