# The baselines, each a program of one file, and the timer. None uses the library.
file(GLOB baselines CONFIGURE_DEPENDS baselines/*.c)
foreach(source ${baselines})
  get_filename_component(name ${source} NAME_WE)
  add_executable(baseline_${name} ${source})
endforeach()
add_executable(bench_timer timer.c)
