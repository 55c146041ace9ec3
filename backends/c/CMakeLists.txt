# Builds the C library with Cargo, and installs it. docs/c.md explains the options.
cmake_minimum_required(VERSION 3.20)

file(STRINGS include/multiplane.h version REGEX "^#define MULTIPLANE_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(multiplane VERSION ${version} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(MULTIPLANE_TARGET "" CACHE STRING "Rust's name for the target, if it is not this machine")
set(is_firmware OFF)
set(default_features recipes)
set(default_profile release)
if(MULTIPLANE_TARGET MATCHES "-none")
  set(is_firmware ON)
  set(default_features rgb565)
  set(default_profile firmware)
endif()
set(MULTIPLANE_FEATURES ${default_features} CACHE STRING "The features to build, as a list")
set(MULTIPLANE_PROFILE ${default_profile} CACHE STRING "Cargo's profile")
set(MULTIPLANE_BAKED "" CACHE STRING "Files from `multiplane bake` to link, as a list of whole paths")
set(MULTIPLANE_CARGO cargo CACHE STRING "The command that runs Cargo")

if(CMAKE_CROSSCOMPILING AND NOT MULTIPLANE_TARGET)
  message(FATAL_ERROR "This is a cross build, so set MULTIPLANE_TARGET to Rust's name for its target. "
                      "`rustc --print target-list` lists the names.")
endif()
include(cmake/target.cmake)

set(shared_folder ${CMAKE_INSTALL_LIBDIR})
if(import_file)
  set(shared_folder ${CMAKE_INSTALL_BINDIR})
endif()

# Cargo would link the shared library with this machine's compiler. It finds MSVC's linker itself.
if(CMAKE_CROSSCOMPILING AND shared_file AND NOT MSVC)
  list(APPEND rustc_flags -Clinker=${CMAKE_C_COMPILER})
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
    list(APPEND rustc_flags -Clink-arg=--target=${CMAKE_C_COMPILER_TARGET})
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND rustc_flags -Clink-arg=--sysroot=${CMAKE_SYSROOT})
  endif()
endif()

# rustc knows which of the system's libraries a static one needs.
if(NOT is_firmware)
  file(TOUCH ${PROJECT_BINARY_DIR}/empty.rs)
  ask_rustc(unused --crate-type staticlib --print native-static-libs=system.txt -o empty empty.rs)
  file(STRINGS ${PROJECT_BINARY_DIR}/system.txt system_flags)
  file(REMOVE ${PROJECT_BINARY_DIR}/empty)
  separate_arguments(system_libraries UNIX_COMMAND "${system_flags}")
  list(FILTER system_libraries EXCLUDE REGEX "^/defaultlib")
endif()

set(target_folder "$ENV{CARGO_TARGET_DIR}")
if(NOT target_folder)
  set(target_folder ${PROJECT_BINARY_DIR}/cargo)
endif()
cmake_path(ABSOLUTE_PATH target_folder BASE_DIRECTORY ${PROJECT_BINARY_DIR})
string(REGEX REPLACE "^dev$" debug profile_folder ${MULTIPLANE_PROFILE})
set(built ${target_folder}/${MULTIPLANE_TARGET}/${profile_folder})
set(ours ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${ours})

# Cargo's files are copied, since another build may share its folder.
set(files ${static_file} ${import_file} ${shared_file})
set(copies)
foreach(file IN LISTS files)
  string(REGEX REPLACE "\\.0$" "" source ${file})
  list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_if_different ${built}/${source} ${ours}/${file})
endforeach()
list(TRANSFORM files PREPEND ${ours}/)

list(JOIN MULTIPLANE_FEATURES "," features)
cmake_path(CONVERT "${MULTIPLANE_BAKED}" TO_NATIVE_PATH_LIST baked)
string(REPLACE ";" "$<SEMICOLON>" baked "${baked}")
add_custom_target(multiplane_build ALL
  COMMAND ${CMAKE_COMMAND} -E env "MULTIPLANE_BAKED=${baked}"
          ${MULTIPLANE_CARGO} rustc --locked --lib --crate-type ${crate_types} ${target_flags}
          --profile ${MULTIPLANE_PROFILE} --no-default-features --features=${features}
          --target-dir ${target_folder} -- ${rustc_flags}
  ${copies}
  DEPENDS ${MULTIPLANE_BAKED}
  BYPRODUCTS ${files}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  USES_TERMINAL VERBATIM)

# The targets for add_subdirectory are made as those for find_package are.
set(multiplane_include_dir ${PROJECT_SOURCE_DIR}/include)
set(multiplane_static_dir ${ours})
set(multiplane_shared_dir ${ours})
set(multiplane_scope GLOBAL)
configure_file(cmake/multiplane-targets.cmake.in multiplane-targets.cmake @ONLY)
include(${PROJECT_BINARY_DIR}/multiplane-targets.cmake)
add_dependencies(multiplane::static multiplane_build)
if(shared_file)
  add_dependencies(multiplane::shared multiplane_build)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/multiplane)
configure_package_config_file(cmake/multiplane-config.cmake.in multiplane-config.cmake
  INSTALL_DESTINATION ${package_folder}
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder)
# find_package checks this size. Firmware can be built with this machine's C compiler, whose size differs.
set(CMAKE_SIZEOF_VOID_P ${pointer_bytes})
write_basic_package_version_file(multiplane-config-version.cmake COMPATIBILITY AnyNewerVersion)

# The path is relative, so that the installed folder can be moved.
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/multiplane.pc.in multiplane.pc @ONLY)

install(FILES include/multiplane.h TYPE INCLUDE)
install(FILES ${ours}/${static_file} TYPE LIB)
install(FILES ${PROJECT_BINARY_DIR}/multiplane.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES
  ${PROJECT_BINARY_DIR}/multiplane-config.cmake
  ${PROJECT_BINARY_DIR}/multiplane-config-version.cmake
  ${PROJECT_BINARY_DIR}/multiplane-targets.cmake
  DESTINATION ${package_folder})
install(FILES ../../LICENSE-APACHE ../../LICENSE-MIT DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/multiplane)
if(shared_file)
  install(PROGRAMS ${ours}/${shared_file} DESTINATION ${shared_folder})
  if(import_file)
    install(FILES ${ours}/${import_file} TYPE LIB)
  elseif(NOT shared_file STREQUAL shared_link)
    file(CREATE_LINK ${shared_file} ${ours}/${shared_link} SYMBOLIC)
    install(FILES ${ours}/${shared_link} TYPE LIB)
  endif()
endif()
