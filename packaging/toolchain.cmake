# Flags and helpers that every target shares.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fusing a multiply and an add changes the last bit on some processors, which would break replays.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math -fno-semantic-interposition)
    add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${DIORAMA_WERROR}>:-Werror>)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping copies in plain std::string concatenation (its bug 105329).
    add_compile_options(-Wno-restrict)
endif()

# Compiling files in batches reads Qt's and the model's headers once for each batch, and is several times faster.
# A debug build compiles each file alone, with precompiled headers, which suits small changes.
if(NOT DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
endif()
if(CMAKE_UNITY_BUILD)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# Qt 6.4's moc cannot parse GCC's <concepts>, so it is told that it has seen it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Every source file in and below the current folder, or in the given folder.
function(diorama_sources variable folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# One layer of docs/architecture.md, as a library.
function(diorama_layer name folder)
    diorama_sources(files ${folder})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
endfunction()

# Some code is mostly templates over the field tables, or spends its time inside Qt. Full optimisation makes such code
# much slower to compile, and hardly faster to run.
set(DIORAMA_LIGHT_OPTIMISATION $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)

# Optimises a whole target lightly.
function(diorama_optimise_lightly target)
    target_compile_options(${target} PRIVATE ${DIORAMA_LIGHT_OPTIMISATION})
endfunction()
