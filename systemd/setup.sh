#!/bin/bash
# Run the installer on what `tagbox card` put on the card, with nobody there but somebody watching
# the TV. tagbox-setup.service starts it at every boot until that order is gone.
set -euo pipefail
HERE=$(dirname "$0")
# shellcheck source=systemd/files.sh
source "$HERE/files.sh"
# shellcheck source=systemd/tell.sh
source "$HERE/tell.sh"

LOGFILE=$ROOT/var/log/tagbox-setup.log
BOARD=${CONFIG%/*}/board
RETRY_S=15
UPGRADE_TRIES=8 # after which a box that can play stops waiting for the internet

# What apt and pip say when they fail for these two reasons.
WRONG_CLOCK='not valid yet|not yet valid|not live until|(is|has) expired'
NO_NETWORK='failure (in name resolution|resolving)|could not (resolve|connect)|failed to fetch'
NO_NETWORK+='|connection broken|connection ?error|timed out|network is unreachable'

# Sets `minute`, from the uptime: $SECONDS leaps when the clock is set.
read_the_time() {
    local up
    IFS=. read -r up _ </proc/uptime
    minute=$((up / 60))
}

progress() {
    read_the_time
    show "$heading" "$step" "${trouble:-Leave the box plugged in. $minute min so far.}" "$cut"
}

# Imager's own settings come first: the user, the country and the Wi-Fi.
await_imager() {
    if command -v cloud-init >/dev/null && [[ ! -e $ROOT/etc/cloud/cloud-init.disabled ]]; then
        timeout 600 cloud-init status --wait || true
    fi
    if grep -q ieee80211_regdom= "$BOOT/cmdline.txt"; then nmcli radio wifi on || true; fi
}

# cloud-init would wait for a network at every boot, and a power cut can empty netplan's files.
take_over_from_imager() {
    local profiles=NetworkManager/system-connections profile
    for profile in "$ROOT/run/$profiles"/netplan-*; do
        [[ ! -f $profile ]] || install -D -m 600 -t "$ROOT/etc/$profiles" "$profile"
    done
    [[ ! -d $ROOT/etc/cloud ]] || touch "$ROOT/etc/cloud/cloud-init.disabled"
}

# A Pi has no battery, so it wakes on the day that its system was made.
advance_the_clock() {
    local laptop
    laptop=$(<"$ORDER/clock")
    (($(date +%s) >= laptop)) || date --set "@$laptop"
}

# A box keeps its config, unless it is given one or has become another board.
choose_options() {
    local package
    if [[ -e $ORDER/config.toml ]]; then
        options+=(--config "$ORDER/config.toml")
    elif [[ -e $ORDER/board ]]; then
        if [[ ! -e $CONFIG ]] || { [[ -e $BOARD ]] && ! holds "$BOARD" "$(<"$ORDER/board")"; }; then
            options+=(--config "$ORDER/board.toml")
        fi
    fi
    for package in "$ORDER"/with/*; do
        [[ ! -e $package ]] || options+=(--with "$package")
    done
    while read -r package; do options+=(--with "$package"); done <"$ORDER/with.txt"
}

# Log what the installer prints, and show its steps. A trouble stays up until the installer is past
# that step, or has worked for longer than it takes to fail.
follow() {
    local line began=$minute shown
    while read -r -t 20 line || (($? > 128)); do
        [[ -z $line ]] || echo "$line" >>"$LOGFILE"
        shown=$minute
        read_the_time
        if [[ $line == Step* && $line > $step ]]; then
            step=$line trouble=''
            progress
        elif ((minute != shown)); then
            ((minute < began + 2)) || trouble=''
            progress
        fi
    done
}

attempt() {
    : >"$LOGFILE"
    systemctl stop tagbox.service 2>/dev/null || true
    follow < <(SUDO_USER=$(id -nu 1000 2>/dev/null) DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 \
        exec bash "$HERE/install.sh" "${options[@]}" 2>&1)
    wait $!
}

drop_the_order() {
    rm -rf "$ORDER.done"
    mv "$ORDER" "$ORDER.done"
    rm -rf "$ORDER.done"
    sync
}

start_the_box() {
    systemctl --no-block start tagbox-trial.service tagbox.service
}

give_up() {
    local advice="Mend that, and run tagbox card again."
    systemctl stop tagbox.service 2>/dev/null || true
    if $upgrading; then
        report "The upgrade was not installed. $1" "$advice" "$(tail -n 200 "$LOGFILE")"
        drop_the_order
        show "The upgrade was not installed" "$1" "The box carries on as it was." "$WHERE_TO_READ"
        let_them_read
        start_the_box
    else
        report "tagbox could not be set up. $1" "$advice" "$(tail -n 200 "$LOGFILE")"
        put "$ORDER/failed" - ''
        show "tagbox could not be set up" "$1" "$WHERE_TO_READ" "You can pull the plug."
    fi
    exit
}

install_patiently() {
    local status waits=0 failures=0 cause advice
    while :; do
        if attempt; then return; else status=$?; fi
        ((status != 2)) || give_up "$(tail -n 1 "$LOGFILE" | sed 's/^install.sh: /The installer says: /')"
        if grep -Eqi "$WRONG_CLOCK" "$LOGFILE"; then
            cause="The box's clock is wrong."
            advice="It is waiting to get the time from the internet. If that never comes, try"
            advice+=" another network."
        elif grep -Eqi "$NO_NETWORK" "$LOGFILE"; then
            cause="The box cannot reach the internet."
            advice="Plug in a network cable, or move it nearer the Wi-Fi. If the Wi-Fi's name or"
            advice+=" password was mistyped in Imager, write a new card."
        else
            ((++failures < 2)) || give_up "It failed twice at this: $step"
            continue
        fi
        if $upgrading; then
            ((++waits < UPGRADE_TRIES)) || give_up "$cause"
            advice="Plug in a network cable, or wait a few minutes to play without the upgrade."
        elif [[ $trouble != "$cause"* ]]; then
            report "tagbox is not set up yet. $cause" "$advice" "$(tail -n 200 "$LOGFILE")"
        fi
        trouble="$cause $advice It keeps trying by itself."
        progress
        sleep "$RETRY_S"
    done
}

main() {
    local booted
    if [[ -e $OPT/current && ! -e $TRIAL/first ]]; then upgrading=true heading="Upgrading tagbox"; fi
    if [[ -e $ORDER/begun && ! -e $ORDER/failed ]]; then
        cut="The power went off last time. No harm is done: the box is carrying on."
    fi
    progress
    put "$ORDER/begun" - ''
    mkdir -p "${LOGFILE%/*}"
    (cd "$ORDER" && sha256sum --quiet --check SHA256SUMS) >"$LOGFILE" 2>&1 ||
        give_up "Its files on the card are damaged. Eject the card before you take it out."
    await_imager
    advance_the_clock
    choose_options
    booted=$(boot_files)
    install_patiently
    [[ ! -e $ORDER/board ]] || replace "$BOARD" 644 "$(<"$ORDER/board")"
    take_over_from_imager
    rm -f "$REPORT"
    drop_the_order
    if [[ $(boot_files) == "$booted" ]]; then
        show ''
        start_the_box
    else
        show "tagbox is installed" "The box is restarting."
        systemctl reboot
    fi
}

upgrading=false heading="Setting up tagbox" step="Getting ready." trouble='' cut='' minute=0 options=()
main
