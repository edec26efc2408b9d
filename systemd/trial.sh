#!/bin/bash
# A new release is on trial until it has run for a minute. This keeps it or rolls it back, so it
# is installed outside every release's slot. Each step can be cut short and run again.
#
# In $TRIAL:  data/            the data folder as it was
#             changed, files/  every other file that the installer changed, and what each held
#             first            there is no earlier release to go back to
#             installed        the installer finished
#             started          the release has been started
#             failed           it is being rolled back, and why
set -euo pipefail
umask 022
HERE=$(dirname "$0")
# shellcheck source=systemd/files.sh
source "$HERE/files.sh"
# shellcheck source=systemd/tell.sh
source "$HERE/tell.sh"

PROOF_S=60 # longer than the watchdog takes to notice a hang
LOOK_S=2

state() { systemctl show --value -p "$1" tagbox.service; }
log() { journalctl -u tagbox -n 80 --no-pager -o cat; }

close() {
    local slot
    rm -rf "$TRIAL.over"
    mv "$TRIAL" "$TRIAL.over"
    sync "$OPT"
    rm -rf "$TRIAL.over"
    for slot in "$OPT"/[abc]; do
        [[ $slot -ef $OPT/current ]] || rm -rf "$slot"
    done
}

keep() {
    rm -f "$REPORT"
    close
    echo "The new release is kept."
}

restore_files() {
    local file
    [[ -e $TRIAL/changed ]] || return 0
    while read -r file; do
        if [[ -e $TRIAL/files$file || -L $TRIAL/files$file ]]; then
            rm -f "$file.new"
            cp -P "$TRIAL/files$file" "$file.new"
            sync --file-system "${file%/*}"
            mv -fT "$file.new" "$file"
        else
            rm -f "$file"
        fi
    done <"$TRIAL/changed"
}

# What the failed release left is set aside, if there is room: somebody may have played on it.
restore_data() {
    if [[ ! -e $TRIAL/set-aside ]]; then
        rm -rf "$DATA.undone"
        cp -a "$DATA/." "$DATA.undone" || rm -rf "$DATA.undone"
        sync
        put "$TRIAL/set-aside" 644 ''
    fi
    find "$DATA/" -mindepth 1 -delete
    cp -a "$TRIAL/data/." "$DATA"
}

undo() {
    [[ -e $TRIAL/failed ]] || put "$TRIAL/failed" 644 "$1"
    why=$(<"$TRIAL/failed")
    systemctl stop tagbox.service || true
    restore_files
    restore_data
    report "The upgrade was undone, because $why." \
        "The box has its earlier release and data. To try again, run tagbox card." "$(log)"
    sync
    close
    systemctl daemon-reload
}

# Roll back a trial that was left half done.
settle() {
    if [[ ! -d $TRIAL || -e $TRIAL/first ]]; then
        return
    elif [[ ! -e $TRIAL/installed ]]; then
        undo "it was interrupted"
    elif [[ -e $TRIAL/started ]]; then
        undo "the power went off during its first start"
    fi
}

say_if_undone() {
    [[ -n $why ]] || return 0
    show "The upgrade was undone" "That is because $why." \
        "The box is going back to the release that it had. Your games and settings are safe." \
        "$WHERE_TO_READ"
    let_them_read
    [[ $(boot_files) == "$booted" ]] || systemctl reboot
}

fail() {
    trap - TERM
    if [[ -e $TRIAL/first ]]; then
        systemctl stop tagbox.service
        report "tagbox is installed, but $1." "It tries again at every start." "$(log)"
        show "tagbox could not start" "$WHERE_TO_READ"
        let_them_read
    else
        undo "$1"
        say_if_undone
    fi
    systemctl --no-block start tagbox.service
}

# Shutting down properly is no failure. A release that has shown nothing yet gets another trial.
stopped() {
    if ((well_s)); then keep; else rm "$TRIAL/started" && sync; fi
    exit
}

watch() {
    systemctl --no-block start tagbox.service
    [[ -d $TRIAL ]] || return 0
    trap stopped TERM
    while ((well_s < PROOF_S)); do
        sleep "$LOOK_S"
        if [[ $(state NRestarts) != 0 || $(state Result) != success ]]; then
            fail "the new release crashed or froze"
            return
        fi
        [[ $(state ActiveState) != active ]] || well_s=$((well_s + LOOK_S))
    done
    trap - TERM
    keep
}

why='' well_s=0 booted=$(boot_files)
case $1 in
settle) settle ;;
watch) watch ;;
begin)
    settle
    say_if_undone
    systemctl reset-failed tagbox.service || true # how the last release ended is no evidence
    [[ ! -d $TRIAL ]] || put "$TRIAL/started" 644 ''
    ;;
esac
