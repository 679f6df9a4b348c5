diorama_layer(diorama_editor . PUBLIC diorama_export diorama_analysis diorama_merge diorama_gamepad diorama_resources Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(diorama_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(diorama_editor PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu>
    <QMouseEvent> <QPainter> <QPushButton> <QTimer> <model/sim/world.h>)
diorama_optimise_lightly(diorama_editor)
# The editor has enough batches to gain from precompiled headers in every kind of build.
set_target_properties(diorama_editor PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF)
# This file builds a row for every field of every kind of object. In a batch, it would need too much memory.
set_source_files_properties(inspector/pages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
