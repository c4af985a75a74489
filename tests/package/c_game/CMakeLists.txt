# A game that has no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(c_game LANGUAGES C)

find_package(boxwood 0.1 REQUIRED c)
add_executable(game main.c)
target_link_libraries(game PRIVATE boxwood::c)
