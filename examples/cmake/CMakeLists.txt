# An ordinary CUDA project. The launcher is named when it is configured:
#   cmake -S examples/cmake -B build/example -DCMAKE_CUDA_COMPILER_LAUNCHER="warpopt;launch"
# For clang in place of nvcc, add -DCMAKE_CUDA_COMPILER=clang++-22 -DCMAKE_BUILD_TYPE=Release.
cmake_minimum_required(VERSION 4.0)
set(CMAKE_CUDA_ARCHITECTURES 80 90 CACHE STRING "The processors to build for")
project(grade LANGUAGES CUDA)

add_executable(grade ../main.cu)
# Keeps the PTX in the program, where `strings` shows it.
if(CMAKE_CUDA_COMPILER_ID STREQUAL "Clang")
  target_compile_options(grade PRIVATE --cuda-include-ptx=all "SHELL:-Xcuda-fatbinary --compress=false")
else()
  target_compile_options(grade PRIVATE --no-compress)
endif()
