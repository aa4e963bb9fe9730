# Route counts need GMP. Only its header is used here: bignum.c loads the library when a count is asked for.
find_path(GMP_INCLUDE_DIR gmp.h)
if(GMP_INCLUDE_DIR)
  target_include_directories(fewest_objects SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
  target_compile_definitions(fewest_objects PRIVATE FEWEST_GMP)
  list(APPEND FEWEST_EXTRA_LIBRARIES ${CMAKE_DL_LIBS})
else()
  message(STATUS "fewest: knight --count-paths is left out, for want of gmp.h (libgmp-dev, gmp-devel)")
endif()
