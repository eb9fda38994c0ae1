#!/usr/bin/env bash
# Compiles crates/web into the modules that render puts into its pages. With --check it only says
# whether the committed ones are up to date. The bytes depend on the sources and the pinned
# toolchain, and not on any path.
set -euo pipefail
cd "$(dirname "$0")/../../.."

toolchain=$(crates/dev/scripts/toolchain.sh wasm)
export RUSTC=$toolchain/rustc CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/web CARGO_INCREMENTAL=0

# Messages of panics hold the paths of dependencies. Those of the workspace are relative already.
"$toolchain/cargo" fetch --locked --quiet
flags=("--remap-path-prefix=${toolchain%/bin}=/rust")
for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$sources=/crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

for page in viewer game; do
    "$toolchain/cargo" rustc --locked --package rudrata-web --no-default-features \
        --features "$page" --crate-type cdylib --profile wasm --target wasm32-unknown-unknown
    built=$CARGO_TARGET_DIR/wasm32-unknown-unknown/wasm/rudrata_web.wasm
    module=tools/render/wasm/$page.wasm.gz
    # What is unpacked is compared, since gzip may pack otherwise on another system.
    if gzip -dc "$module" 2> /dev/null | cmp -s - "$built"; then
        echo "$module is up to date"
    elif [[ ${1:-} == --check ]]; then
        echo "$module is stale: run make wasm, and commit it" >&2
        exit 1
    else
        gzip -9 --no-name < "$built" > "$module"
        echo "$module is rebuilt"
    fi
done
