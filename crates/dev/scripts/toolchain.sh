#!/usr/bin/env bash
# Installs a Rust toolchain from conda-forge with micromamba, once, and prints its bin folder.
# Usage: toolchain.sh oldest|aarch64|wasm
set -euo pipefail

root=$(cd "$(dirname "$0")/../../.." && pwd)
case ${1:-} in
oldest)
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    packages=("rust=$version")
    ;;
aarch64)
    version=1.94
    packages=({rust,rust-std-aarch64-unknown-linux-gnu,rust-std-aarch64-apple-darwin}"=$version")
    ;;
wasm)
    # To the patch: another compiler gives another module.
    version=1.94.0
    packages=({rust,rust-std-wasm32-unknown-unknown}"=$version")
    ;;
*)
    echo "usage: toolchain.sh oldest|aarch64|wasm" >&2
    exit 2
    ;;
esac

folder=${XDG_CACHE_HOME:-$HOME/.cache}/rudrata/rust-$version-$1
if [[ ! -e $folder/installed ]]; then
    if ! command -v micromamba > /dev/null; then
        echo "toolchain: micromamba is missing; see https://mamba.readthedocs.io" >&2
        exit 2
    fi
    rm -rf "$folder"
    micromamba create --yes --prefix "$folder" --channel conda-forge "${packages[@]}" >&2
    touch "$folder/installed"
fi
echo "$folder/bin"
