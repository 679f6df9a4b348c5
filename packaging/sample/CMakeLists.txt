cmake_minimum_required(VERSION 3.22)
project(DioramaSample LANGUAGES CXX)

if(NOT TARGET Diorama::runtime)
    find_package(Diorama 0.1 REQUIRED)
endif()
find_package(SDL2 2.0.18 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_executable(diorama_sample main.cpp)
target_link_libraries(diorama_sample PRIVATE Diorama::runtime SDL2::SDL2)
target_include_directories(diorama_sample SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_definitions(diorama_sample PRIVATE EXAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/highlands.diorama.yaml")
