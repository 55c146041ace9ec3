# What Cargo makes for MULTIPLANE_TARGET. CMake's own prefixes and suffixes are those of its C compiler,
# which may be for another system. This sets:
#
#   target_flags, rustc_flags   for Cargo, and for the last crate
#   crate_types
#   static_file
#   shared_file, shared_link    the names that a program loads and links by; empty for firmware
#   import_file                 on Windows
#   pointer_bytes

set(target_flags "")
if(MULTIPLANE_TARGET)
  set(target_flags --target ${MULTIPLANE_TARGET})
endif()

function(ask_rustc answer)
  execute_process(COMMAND rustc ${target_flags} ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    OUTPUT_VARIABLE output RESULT_VARIABLE failure ERROR_VARIABLE report)
  if(failure)
    message(FATAL_ERROR "multiplane needs Rust, but rustc failed: ${failure}\n${report}")
  endif()
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

ask_rustc(cfg --print cfg)
string(REGEX MATCH "target_pointer_width=.([0-9]+)" unused "${cfg}")
math(EXPR pointer_bytes "${CMAKE_MATCH_1} / 8")

set(crate_types staticlib,cdylib)
set(static_file libmultiplane_c.a)
set(shared_link libmultiplane_c.so)
set(shared_version "")
set(import_file "")
set(rustc_flags "")
if(cfg MATCHES "target_os=.none.")
  set(crate_types staticlib)
  set(shared_link "")
elseif(cfg MATCHES "target_env=.msvc.")
  set(static_file multiplane_c.lib)
  set(shared_link multiplane_c.dll)
  set(import_file multiplane_c.dll.lib)
elseif(cfg MATCHES "target_os=.windows.")
  set(shared_link multiplane_c.dll)
  set(import_file libmultiplane_c.dll.a)
elseif(cfg MATCHES "target_vendor=.apple.")
  set(shared_link libmultiplane_c.dylib)
  set(rustc_flags -Clink-arg=-Wl,-install_name,@rpath/${shared_link})
else()
  # No later version breaks a program, so the number never changes. An Android app holds only files that end in .so.
  if(NOT cfg MATCHES "target_os=.android.")
    set(shared_version .0)
  endif()
  set(rustc_flags -Clink-arg=-Wl,-soname,${shared_link}${shared_version})
endif()
set(shared_file "${shared_link}${shared_version}")
