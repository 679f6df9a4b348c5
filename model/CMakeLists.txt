# yaml-cpp's target got its namespace in version 0.8.
if(TARGET yaml-cpp::yaml-cpp)
    set(yaml yaml-cpp::yaml-cpp)
else()
    set(yaml yaml-cpp)
endif()

diorama_layer(diorama_core core PUBLIC Threads::Threads)
diorama_layer(diorama_project project PUBLIC diorama_core)
diorama_layer(diorama_autotile autotile PUBLIC diorama_project)
diorama_layer(diorama_rig rig PUBLIC diorama_project)
diorama_layer(diorama_geometry geometry PUBLIC diorama_autotile diorama_rig PRIVATE box2d::box2d)
diorama_layer(diorama_edit edit PUBLIC diorama_geometry)
diorama_layer(diorama_io io PUBLIC diorama_geometry PRIVATE ${yaml})
diorama_layer(diorama_merge merge PUBLIC diorama_edit diorama_io)
diorama_layer(diorama_sim sim PUBLIC diorama_geometry)
diorama_layer(diorama_replay replay PUBLIC diorama_sim)
diorama_layer(diorama_analysis analysis PUBLIC diorama_replay)
diorama_layer(diorama_present present PUBLIC diorama_replay)
diorama_layer(diorama_gamepad gamepad PUBLIC diorama_project PRIVATE SDL2::SDL2)
diorama_layer(diorama_exchange exchange PUBLIC diorama_io diorama_edit Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd_shared)

# The player and the runtime both turn draw lists into triangles, so that code is a library of its own.
diorama_layer(diorama_flatten runtime/flatten PUBLIC diorama_present)
target_include_directories(diorama_flatten PUBLIC runtime/include)

# Shared, with the layers above linked in and hidden, so that a game needs neither their headers nor their libraries'.
diorama_sources(files runtime)
list(FILTER files EXCLUDE REGEX "/runtime/flatten/")
add_library(diorama_runtime SHARED ${files})
add_library(Diorama::runtime ALIAS diorama_runtime)
target_include_directories(diorama_runtime PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(diorama_runtime PRIVATE diorama_flatten diorama_io)
target_compile_features(diorama_runtime PUBLIC cxx_std_20)
target_link_options(diorama_runtime PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(diorama_runtime PROPERTIES EXPORT_NAME runtime SOVERSION 1
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

foreach(layer diorama_rig diorama_geometry diorama_sim diorama_analysis)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:${DIORAMA_HOT_FLAGS}>)
endforeach()
diorama_optimise_lightly(diorama_merge)
set_target_properties(diorama_merge PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
set_source_files_properties(project/change.cpp io/project_reader.cpp io/project_writer.cpp
    PROPERTIES COMPILE_OPTIONS "${DIORAMA_LIGHT_OPTIMISATION}")
# DragonBones has slots, and Qt would take the word for its own.
target_compile_definitions(diorama_exchange PRIVATE QT_NO_KEYWORDS)
