# shellcheck shell=bash disable=SC2034
# Where a box keeps things, and how to change a file so that the change can be undone.

ROOT=${TAGBOX_TEST_ROOT-} # the tests' pretend Pi
BOOT=$ROOT/boot/firmware
OPT=$ROOT/opt/tagbox
UNITS=$ROOT/etc/systemd/system
CONFIG=$ROOT/etc/tagbox/config.toml
DATA=$ROOT/var/lib/tagbox
ORDER=$BOOT/tagbox/new # what `tagbox card` left to be installed
REPORT=$BOOT/tagbox/report.txt
TRIAL=$OPT/trial # exists until a new release has proved itself: see trial.sh

dry_run=false

run() {
    echo "+ $*"
    $dry_run || "$@"
}

holds() {
    [[ -f $1 && $(<"$1") == "$2" ]]
}

# put FILE MODE TEXT: after a power cut the file is either the old one or the new.
put() {
    local file=$1 mode=$2 text=$3
    if holds "$file" "$text"; then return; fi
    echo "+ write $file"
    if $dry_run; then return; fi
    mkdir -p "${file%/*}"
    printf '%s\n' "$text" >"$file.new"
    [[ $file == "$BOOT"/* ]] || chmod "$mode" "$file.new" # FAT has no modes
    sync "$file.new"
    mv -f "$file.new" "$file"
    sync "${file%/*}"
}

# remember FILE...: note how these files or links stand, or that they are absent, for a rollback.
remember() {
    local file
    if $dry_run || [[ ! -d $TRIAL ]]; then return; fi
    for file; do
        if grep -qsxF "$file" "$TRIAL/changed"; then continue; fi
        if [[ -e $file || -L $file ]]; then
            mkdir -p "$TRIAL/files${file%/*}"
            cp -PT "$file" "$TRIAL/files$file"
            sync --file-system "$TRIAL"
        fi
        echo "$file" >>"$TRIAL/changed"
        sync "$TRIAL/changed" "$TRIAL"
    done
}

# replace FILE MODE TEXT
replace() {
    holds "$1" "$3" || remember "$1"
    put "$@"
}

boot_files() {
    cat "$BOOT/config.txt" "$BOOT/cmdline.txt"
}
