cmake_minimum_required(VERSION 3.22)
project(Diorama VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(DIORAMA_TESTS "Build the tests" ON)
option(DIORAMA_WERROR "Treat warnings as errors" OFF)

include(packaging/toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
find_package(yaml-cpp REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(model)
add_subdirectory(render)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app)

if(DIORAMA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
