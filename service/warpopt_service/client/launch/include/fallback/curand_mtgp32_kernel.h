// clang includes this cuRAND header in every CUDA file, and uses none of it. This folder is searched
// last, so a toolkit that has cuRAND gives its own.
