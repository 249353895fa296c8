# shellcheck shell=bash
# What the package builders share. They run it from the project's root.

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
dist=target/dist
mkdir -p "$dist"
echo "Packaging iced-2048 $version into $dist"

# Empties a folder, or makes it.
fresh_folder() {
  rm -rf "$1"
  mkdir -p "$1"
}

# Prints the licences of the fonts, and of every crate that is linked in for a target.
third_party_licences() {
  local file crate licence folder sum seen=''
  for file in assets/fonts/LICENSE-*.txt; do
    printf '==== Font: %s\n\n' "$(basename "$file" .txt | sed 's/^LICENSE-//')"
    cat "$file"
    echo
  done
  cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    sed -n '/ (\//d; s/ (\*)$//; s/ v/-/; p' | sort -u |
    while read -r crate licence; do
      printf '==== Crate: %s (%s)\n\n' "$crate" "$licence"
      for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate"; do
        for file in "$folder"/{LICEN[CS]E,licen[cs]e,COPYING,NOTICE}*; do
          [ -f "$file" ] || continue
          sum=$(cksum <"$file" | tr ' ' -)
          if [[ $seen == *" $sum"* ]]; then
            printf '%s is the same as text %s above.\n\n' "$(basename "$file")" "$sum"
          else
            seen+=" $sum"
            printf -- '---- %s (text %s)\n%s\n\n' "$(basename "$file")" "$sum" "$(cat "$file")"
          fi
        done
      done
    done
}
