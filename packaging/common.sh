# shellcheck shell=bash
# What the package builders share. They run it from the project's root.

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
# Windows and macOS take only numbers, so 0.2.0-rc.1 is 0.2.0 there.
# shellcheck disable=SC2034
version_numbers=${version%%[-+]*}
dist=target/dist
mkdir -p "$dist"
echo "Packaging iced-2048 $version into $dist"
PATH=$PWD/target/tools/bin:$PATH

# Empties a folder, or makes it.
fresh_folder() {
  rm -rf "$1"
  mkdir -p "$1"
}

# Builds NAME@VERSION into target/tools if it is missing: quickly, since it runs for seconds.
cargo_tool() {
  command -v "${1%@*}" >/dev/null ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
      cargo install --locked --root target/tools "$@"
}

# write_notices TARGET FOLDER [TITLE FILE]...
# Writes the licences of all that the program holds: its crates and fonts, Rust's library, and any more.
write_notices() {
  local target=$1 folder=$2 file
  shift 2
  for file in assets/fonts/LICENSE-*.txt; do
    set -- "$@" "The font $(basename "${file#*LICENSE-}" .txt)" "$file"
  done
  cargo_tool cargo-about@0.9.3 --features cli
  cargo fetch --locked
  cargo about generate --frozen --fail --target "$target" --config packaging/notices/about.toml \
    --output-file "$folder/third-party-licences.txt" packaging/notices/crates.hbs
  while [ $# -gt 0 ]; do
    printf '==== %s\n\n' "$1"
    cat "$2"
    echo
    shift 2
  done >>"$folder/third-party-licences.txt"
  cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/rust-library-licences.html"
}
