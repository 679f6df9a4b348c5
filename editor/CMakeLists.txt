diorama_layer(diorama_editor . PUBLIC diorama_render diorama_edit diorama_resources Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(diorama_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(diorama_editor PRIVATE <QtWidgets> <model/sim/world.h>)
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has seen it.
set_target_properties(diorama_editor PROPERTIES AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
