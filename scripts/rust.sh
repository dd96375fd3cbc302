# Sourced from the root of the checkout. Puts rustup's Rust first on the PATH if the one there is too old.

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

has_recent_rust() {
    local program version
    for program in cargo rustc; do
        version=$("$program" --version 2>/dev/null | cut -d ' ' -f 2) || return 1
        printf '%s\n' "$oldest_rust" "$version" | sort --version-sort --check=quiet || return 1
    done
}

has_recent_rust || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
