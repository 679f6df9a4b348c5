# yaml-cpp's target got its namespace in version 0.8.
if(TARGET yaml-cpp::yaml-cpp)
    set(yaml yaml-cpp::yaml-cpp)
else()
    set(yaml yaml-cpp)
endif()

diorama_layer(diorama_core core)
diorama_layer(diorama_project project PUBLIC diorama_core)
diorama_layer(diorama_geometry geometry PUBLIC diorama_project PRIVATE box2d::box2d)
diorama_layer(diorama_edit edit PUBLIC diorama_geometry)
diorama_layer(diorama_io io PUBLIC diorama_geometry PRIVATE ${yaml})
diorama_layer(diorama_sim sim PUBLIC diorama_geometry Threads::Threads)
diorama_layer(diorama_exchange exchange PUBLIC diorama_io Qt6::Core)

# Posing rigs is faster this way.
target_compile_options(diorama_geometry PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3 -fno-semantic-interposition>)
