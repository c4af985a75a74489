# shellcheck shell=bash
# Shared by ./run and ./test, which set $root. It keeps to bash 3.2, which is what macOS has.

: "${root:?}"
# shellcheck disable=SC2034 # for the scripts that source this one
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

has() { command -v "$1" >/dev/null; }

# Prints "PACKAGE PROBE" for each line of .ci/packages in the given groups.
packages_in() {
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") && !seen[$2]++ { print $2, $3 }' "$root/.ci/packages"
}

# Also prints the names that they provide: NodeSource's nodejs provides npm, and conflicts with Debian's.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ', ' '\n'
}

install_with_apt() {
    local package probe installed missing=() as_root=()
    installed=$(installed_packages)
    while read -r package probe; do
        grep -qxF -- "$package" <<<"$installed" || missing+=("$package")
    done < <(packages_in "$@")
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One broken source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get -qq update || say "The package lists could not all be updated."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" ||
        fail "Could not install: ${missing[*]}"
}

has_header() {
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" |
        "${CXX:-c++}" -E -x c++ -I/opt/homebrew/include - >/dev/null 2>&1
}

# A missing header is only a warning: the part may be optional, or CMake may know where it is.
name_what_is_missing() {
    local package probe stop=false
    while read -r package probe; do
        case $probe in
        '') ;;
        '<'*) has_header "$probe" || say "Not found: the header $probe (on Debian it is in $package)" ;;
        *) has "$probe" || { say "Not found: the command $probe (on Debian it is in $package)" && stop=true; } ;;
        esac
    done < <(packages_in "$@")
    if $stop; then fail "Install the missing commands with your system's package manager, then try again."; fi
}

# require GROUP... leaves stdin and stdout to the program that is run afterwards.
require() {
    if has apt-get && has dpkg-query; then install_with_apt "$@"; else name_what_is_missing "$@"; fi </dev/null >&2
}

# configure PRESET speaks only of failure.
configure() {
    local output
    output=$(cmake -S "$root" --preset "$1" 2>&1 </dev/null) || fail "$output"
}
