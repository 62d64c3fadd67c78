#!/bin/sh
# Copies the headers of some packages into a folder, lists their libraries' symbols in exports/SONAME, and installs nothing.
#   fetch-headers.sh debian FOLDER SUITE PACKAGE=VERSION...
#   fetch-headers.sh conda FOLDER PACKAGE=VERSION...
#   fetch-headers.sh wheel FOLDER PACKAGE==VERSION
set -eu
kind=$1
folder=$(realpath -m "$2")
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Reads another suite from the system's own mirror, with private lists.
private_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$scratch/sources.list" -o Dir::Etc::sourceparts=- -o Dir::Cache="$scratch" \
        -o Dir::State::lists="$scratch/lists" -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)" "$@"
}

case $kind in
debian)
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$')
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main" >sources.list
    shift
    mkdir -p lists/partial
    private_apt update
    for package; do private_apt download "$package-*"; done
    for archive in *.deb; do dpkg -x "$archive" unpacked; done
    headers=unpacked/usr/include
    ;;
conda)
    micromamba create -q -y -p "$scratch/unpacked" -c conda-forge --no-deps "$@"
    headers=unpacked/targets/x86_64-linux/include
    ;;
wheel)
    pip download -q --no-deps --no-cache-dir "$1"
    unzip -q ./*.whl '*/include/*' '*/lib/lib*.so.*' -d unpacked
    headers=$(echo unpacked/nvidia/*/include)
    ;;
esac

mkdir -p "$folder/exports"
[ ! -d "$headers" ] || cp -RL "$headers/." "$folder"
find unpacked -type f -name 'lib*.so.*' | while read -r library; do
    nm -D --defined-only "$library" >"$folder/exports/$(objdump -p "$library" | sed -n 's/^ *SONAME *//p')"
done
