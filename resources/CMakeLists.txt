file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.png *.yaml *.qss)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
list(TRANSFORM pages REPLACE "(.+)" "<file alias=\"\\1\">${PROJECT_SOURCE_DIR}/\\1</file>")
list(APPEND files ${pages})
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT diorama.qrc CONTENT "<RCC><qresource prefix=\"/\">\n@entries@\n</qresource></RCC>\n")
qt_add_resources(generated ${CMAKE_CURRENT_BINARY_DIR}/diorama.qrc)

# Linked as an object, since a linker would drop it from a static library: nothing calls it.
add_library(diorama_resources OBJECT ${generated})
target_link_libraries(diorama_resources INTERFACE $<TARGET_OBJECTS:diorama_resources>)
