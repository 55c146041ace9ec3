# Uses the installed package, as a game would.
cmake_minimum_required(VERSION 3.20)
project(multiplane_programs LANGUAGES C CXX)

find_package(multiplane 0.1 REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise the header's own warnings would be hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

add_executable(scenes scenes.c)
target_link_libraries(scenes multiplane::static)

add_executable(errors errors.c)
target_link_libraries(errors multiplane::shared)

add_executable(threads threads.cpp)
target_link_libraries(threads multiplane::shared Threads::Threads)
