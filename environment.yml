# The toolchain that rebuilds wasm-core/prebuilt/. CI requires the same bytes, so everything that
# touches the output is pinned exactly: Emscripten itself asks only for "clang 21.*".
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - binaryen=117
  - clang=21.1.8
  - lld=21.1.8
  - llvm-tools=21.1.8
  - clang-format=21.1.8
  - clang-tools=21.1.8
