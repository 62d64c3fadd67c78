#!/bin/sh
# Checks generated bindings against the vendors' headers and libraries. What is absent is named, and not checked.
#   check-abi.sh GENERATOR SPECS OUT WORK [-IFOLDER...]
# API="NAME..." narrows the check. CC is the C compiler. LIBRARY_FOLDERS are searched before the system's.
set -u
generator=$1 specs=$2 out=$3 work=$4
shift 4
verdict=0 agreed='' imported='' absent='' modules=''

# Runs a check, and shows the start of its output if it fails.
check() {
    what=$1
    shift
    "$@" >"$work/log" 2>&1 && return
    echo "check-abi: $what:"
    { grep 'error:' "$work/log" || cat "$work/log"; } | head -n 20
    verdict=1
    return 1
}

# The include flags, after the API's own folder below each of them.
compile() {
    for flag; do
        case $flag in -I*) set -- "$flag/$folder" "$@" ;; esac
    done
    "${CC:-cc}" -std=gnu11 -w -O1 "$@"
}

# Without the API's own folder, the compiler might find the headers of another release.
why_headers_are_absent() {
    for flag in -I. "$@"; do
        if [ -d "${flag#-I}/$folder" ]; then
            compile "$@" -E "$work/$api/headers.h" 2>&1 >/dev/null | sed -n 's/.*error://p' | head -n 1
            return
        fi
    done
    echo " no -I folder holds $folder"
}

check_vendors_header() {
    check "$api differs from the vendor's header" compile -DVENDOR -include "$work/$api/headers.h" \
        -iquote "$out/$backend" "$@" -S "$probe" -o "$work/vendor.s" || return
    for apart in "$work/$api"/apart/*.c; do
        [ ! -f "$apart" ] || check "$api differs from the vendor's header" compile "$@" -fsyntax-only "$apart"
    done
}

# The generated header must hold the same assertions as the vendor's, and give the same data.
check_own_header() {
    [ -f "$out/$backend/include/swivel/$api.h" ] || return 0
    for included in "$out"/*/include; do set -- "$@" "-I$included"; done
    check "the generated header of $api differs" compile -include "swivel/$api.h" "$@" -S "$probe" -o "$work/own.s" &&
        [ -f "$work/vendor.s" ] && check "the bit-fields of $api differ" diff "$work/vendor.s" "$work/own.s"
}

# Lists a library's symbols: as `make headers-all` saved them, or from its file.
exports() {
    soname=$1
    shift
    for flag; do
        cat "${flag#-I}/$folder/exports/$soname" 2>/dev/null && return
    done
    for place in ${LIBRARY_FOLDERS:-}; do
        for file in "$place/$soname" "$place/stubs/${soname%.*}"; do
            objdump -p "$file" 2>/dev/null | grep -q "SONAME *$soname\$" && nm -D --defined-only "$file" && return
        done
    done
    nm -D --defined-only "$(/sbin/ldconfig -p | sed -n "s/^\\t$soname .*=> //p" | head -n 1)" 2>/dev/null
}

check_symbols() {
    for wanted in "$work/$api"/symbols/*; do
        [ -f "$wanted" ] || return 0
        if exports "${wanted##*/}" "$@" >"$work/exports"; then
            sed 's/.* //; s/@.*//' "$work/exports" | grep -vxFf - "$wanted" | grep -v '^#' >"$work/absent"
            check "${wanted##*/} lacks these symbols of $api" diff /dev/null "$work/absent"
        else
            echo "check-abi: the symbols of $api are not checked: ${wanted##*/} is absent"
        fi
    done
}

rm -rf "$work"
"$generator" generate --outputs abi --specs "$specs" --out "$work" >/dev/null || exit 2
while read -r api backend folder current; do
    case "$api: ${API:-$api} " in \#*) continue ;; *" $api "*) ;; *) continue ;; esac
    probe=$work/$api/probe.c absence=$(why_headers_are_absent "$@")
    rm -f "$work/vendor.s"
    if [ -z "$absence" ]; then
        agreed="$agreed $api"
        # An earlier release's spec lists what differs from the current one's headers.
        case "$absent " in *" $current "*) ;; *) imported="$imported $api" ;; esac
        check_vendors_header "$@"
    else
        absent="$absent $api"
        echo "check-abi: $api is checked against its spec, but not its header:$absence"
    fi
    check_own_header
    check_symbols "$@"
    for module in "swivel_$api.F90" "swivel_${api}_types.f90" "${api}_c.f90"; do
        [ ! -f "$out/$backend/fortran/$module" ] || modules="$modules $backend/fortran/$module"
    done
done <"$work/apis.txt"

# Nothing that a header declares may be missing from its spec.
# shellcheck disable=SC2086 # a list of names
if [ -n "$imported" ]; then
    cp -RL "$specs" "$work/specs"
    check "import failed" "$generator" import --specs "$work/specs" "$@" $imported &&
        check "the specs are not what the headers give; see 'make import'" diff -r "$specs" "$work/specs"
fi

# gfortran's view of the modules must agree with the specs, which by now stand for the headers.
set -- "$out/common/fortran/swivel_interop.f90"
for module in $modules; do set -- "$@" "$out/$module"; done
if ! command -v gfortran >/dev/null; then
    echo "check-abi: the Fortran modules are not checked: gfortran is absent"
elif check "the Fortran modules differ" "$generator" audit --specs "$specs" "$@"; then
    echo "check-abi: Fortran: $(tail -n 1 "$work/log")"
fi
[ "$verdict" -ne 0 ] || echo "check-abi: C agrees with the headers of:${agreed:- none}"
exit "$verdict"
