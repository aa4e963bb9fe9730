# fewest-mpi is a program of its own, since linking MPI would slow every start of fewest.
find_package(MPI QUIET COMPONENTS C)
if(NOT MPI_C_FOUND)
  message(STATUS "fewest: fewest-mpi is left out, for want of MPI")
  return()
endif()

# These two see the library's own headers, and main.c sees the command's.
add_library(fewest_ranks STATIC job.c team.c)
target_include_directories(fewest_ranks PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fewest_ranks PRIVATE fewest_static MPI::MPI_C)

set(cli ${PROJECT_SOURCE_DIR}/cli)
add_executable(fewest-mpi main.c ${cli}/census/census.c ${cli}/census/histogram.c ${cli}/pictures/svg.c)
target_link_libraries(fewest-mpi PRIVATE fewest_ranks fewest_cli_common)
install(TARGETS fewest-mpi)
