# shellcheck shell=bash
# What Muster needs from Debian, and how to get it. Sourced by bootstrap and by CI.

build_packages=(
    g++ cmake ninja-build git dpkg-dev pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins
    qt6-translations-l10n libgl-dev fonts-dejavu-core
    libcmark-gfm-dev libcmark-gfm-extensions-dev libyaml-cpp-dev nlohmann-json3-dev libsimdjson-dev
    libkainjow-mustache-dev libtomlplusplus-dev libstemmer-dev libmimalloc-dev
)

# packaging/cmake/Dependencies.cmake looks here too.
highlighting_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/muster/ksyntaxhighlighting

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Downloads a source package into the current folder. The deb-src entries are private copies of the
# machine's own sources, so apt checks the signatures and its configuration stays as it is.
download_source_package() {
    local file
    mkdir -p sources lists/partial cache/archives/partial
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $file ]] || continue
        sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
    done
    local options=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/sources"
        -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update || echo "Some sources offer no source packages; trying the others."
    apt-get "${options[@]}" source --download-only "$1"
}

# Debian 12 packages KSyntaxHighlighting for Qt 5 only, but its source builds for Qt 6.
build_highlighting() (
    echo "Building KSyntaxHighlighting for Qt 6 into $highlighting_prefix (once; about a minute)"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$work" || exit
    download_source_package ksyntax-highlighting
    dpkg-source --no-check -x ./*.dsc source >/dev/null
    cmake -S source -B build -G Ninja -Wno-dev --log-level=ERROR -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$highlighting_prefix" -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DQRC_SYNTAX=ON -DNO_STANDARD_PATHS=ON \
        -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF
    cmake --build build --parallel "$(nproc)"
    cmake --install build >/dev/null
    touch "$highlighting_prefix/complete"
)

install_build_dependencies() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not a Debian system: using the libraries already installed (README.md lists them)."
        return
    fi
    install_packages "${build_packages[@]}"
    # Container images often come without package lists, and apt then knows of nothing that is not installed.
    if ! is_installed libkf6syntaxhighlighting-dev &&
        [[ ! -f $highlighting_prefix/complete && -z $(apt-get indextargets) ]]; then
        as_root apt-get update -qq
    fi
    if [[ -n $(apt-cache policy libkf6syntaxhighlighting-dev) ]]; then
        install_packages libkf6syntaxhighlighting-dev qt6-svg-plugins
    elif [[ ! -f $highlighting_prefix/complete ]]; then
        install_packages extra-cmake-modules perl xz-utils
        build_highlighting
    fi
}
