cmake_minimum_required(VERSION 3.20)
project(glider LANGUAGES C)

find_package(SDL2 REQUIRED)
# With the library installed, write find_package(multiplane REQUIRED) instead.
add_subdirectory(../../backends/c multiplane)

add_executable(glider main.c game.c paint.c)
target_compile_features(glider PRIVATE c_std_99)
target_link_libraries(glider multiplane::static $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
