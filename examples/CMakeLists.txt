# Builds the example against an installed fewest.
cmake_minimum_required(VERSION 3.16)
project(fewest_example LANGUAGES C)
find_package(fewest 0.1 REQUIRED)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE fewest::fewest)
