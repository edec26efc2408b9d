#!/bin/bash
# Install, upgrade or remove tagbox on 64-bit Raspberry Pi OS. See docs/makers/pi.md.
set -euo pipefail
umask 022

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SOURCE=${HERE%/*}
ROOT=${TAGBOX_TEST_ROOT-} # the tests' pretend Pi
BOOT=$ROOT/boot/firmware
OPT=$ROOT/opt/tagbox
UNIT=$ROOT/etc/systemd/system/tagbox.service
RULES=$ROOT/etc/polkit-1/rules.d/50-tagbox.rules
MODULES=$ROOT/etc/modules-load.d/tagbox.conf
COMMAND=$ROOT/usr/local/bin/tagbox
CONFIG=$ROOT/etc/tagbox/config.toml
DATA=$ROOT/var/lib/tagbox
OVERLAY='overlayroot=tmpfs|boot=overlay'
UART_USERS=(serial-getty@ttyAMA0.service hciuart.service)
REFERENCE_NEEDS='clock i2c spi0 uart'

# shellcheck source=systemd/boot.sh
source "$HERE/boot.sh"

usage() {
    cat <<END
Usage: sudo bash systemd/install.sh [--config FILE] [--dry-run] [--uninstall] [--model 3|4|5|zero2]

Installs tagbox from this folder, or upgrades it. Saved games, packs and the config are kept.
The Pi's buses are turned on or off to suit the config, so run it again after changing parts.

  --config     install this config file. The one that it replaces is kept beside it
  --dry-run    say what would change, and change nothing (needs no sudo)
  --uninstall  remove the program and undo the changes to the boot files
  --model      install although this computer is no supported Pi. The card suits every model
END
}

refuse() {
    echo "install.sh: $*" >&2
    exit 2
}

run() {
    echo "+ $*"
    $dry_run || "$@"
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

holds() {
    [[ -f $1 && $(<"$1") == "$2" ]]
}

keep_a_copy() {
    local n=1
    while [[ -e $1.before-tagbox-$n ]]; do n=$((n + 1)); done
    run cp "$1" "$1.before-tagbox-$n"
    run sync "$1.before-tagbox-$n"
}

edit_boot_file() {
    local file=$1 text=$2
    if holds "$file" "$text"; then return; fi
    keep_a_copy "$file"
    diff "$file" <(echo "$text") | grep '^[<>]' || true
    put "$file" - "$text"
    boot_changed=true
}

check_the_machine() {
    $dry_run || [[ $(id -u) == 0 ]] || refuse "this changes the system, so run it with sudo."
    [[ -f $BOOT/config.txt && -f $BOOT/cmdline.txt ]] ||
        refuse "$BOOT has no config.txt and cmdline.txt." \
            "This needs Raspberry Pi OS, Bookworm or later. On a laptop, use 'make play'."
    config_with "$BOOT/config.txt" >/dev/null ||
        refuse "$BOOT/config.txt has lost the line '$END'. Put it back after tagbox's settings."
    if grep -Eqs "$OVERLAY" "$ROOT/proc/cmdline"; then
        refuse "the overlay file system would forget every change. Turn it off in raspi-config."
    fi
    $dry_run || [[ -w $BOOT/config.txt ]] || refuse "$BOOT is read-only. Make it writable first."
}

check_it_can_be_a_box() {
    local board=''
    [[ $(getconf LONG_BIT) == 64 ]] || refuse "this needs the 64-bit Raspberry Pi OS."
    if grep -Eq "$OVERLAY" "$BOOT/cmdline.txt"; then
        refuse "the overlay file system is on from the next boot. Turn it off in raspi-config."
    fi
    [[ -z $model ]] || return 0
    [[ ! -r $ROOT/proc/device-tree/model ]] || board=$(tr -d '\0' <"$ROOT/proc/device-tree/model")
    is_supported "$board" ||
        refuse "this is ${board:-no Raspberry Pi}; tagbox needs a Pi 3, 4, 5 or Zero 2 W." \
            "To prepare the card for one, give --model."
}

install_packages() {
    local package missing=()
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>&1) == installed ]] ||
            missing+=("$package")
    done < <(grep -v '^#' "$HERE/packages.txt")
    ((${#missing[@]})) || return 0
    run apt-get update
    run apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Only tagbox can say which buses a config's drivers need. Sets `needs`, unless it cannot tell.
read_needs() {
    local venv=$1 file=${given:-$CONFIG} said
    [[ -e $file ]] || { needs=$REFERENCE_NEEDS && return; }
    if $dry_run; then venv=$OPT/current; fi
    if said=$("$venv/bin/python" -B -m tagbox.config "$file" 2>&1); then
        needs=${said:-nothing}
    elif $dry_run; then
        echo "The installed tagbox, if any, cannot read $file. The boot lines will follow it."
    elif [[ -n $given ]]; then
        refuse "$said"
    else
        echo "install.sh: $said The boot files stay as they are." >&2
    fi
}

# Two slots take turns, so a failed or interrupted upgrade leaves the old release working.
install_program() {
    local slot=a
    spare=b
    [[ $(readlink "$OPT/current") != a ]] || slot=b spare=a
    run rm -rf "$OPT/$slot"
    run python3 -m venv --system-site-packages "$OPT/$slot" # for lgpio
    run "$OPT/$slot/bin/pip" install --quiet --no-cache-dir "${SOURCE}[pi]"
    run "$OPT/$slot/bin/tagbox" --version
    read_needs "$OPT/$slot"
    run sync --file-system "$OPT/$slot"
    run ln -sfn "$slot" "$OPT/next"
    run mv -T "$OPT/next" "$OPT/current"
    put "$COMMAND" 755 "$(<"$HERE/tagbox.sh")"
}

install_user() {
    local group groups
    read -ra groups < <(sed -n 's/^SupplementaryGroups=//p' "$HERE/tagbox.service")
    for group in tagbox "${groups[@]}"; do
        getent group "$group" >/dev/null || run groupadd --system "$group"
    done
    getent passwd tagbox >/dev/null ||
        run useradd --system --gid tagbox --home-dir /var/lib/tagbox --shell /usr/sbin/nologin tagbox
    # The maker gets the service's folder and devices, for `tagbox pack add` and `tagbox doctor`.
    if [[ ${SUDO_USER:-root} != root ]]; then
        run usermod --append --groups "tagbox$(printf ',%s' "${groups[@]}")" "$SUDO_USER"
    fi
    if [[ ! -d $DATA ]]; then
        run mkdir -p "$DATA"
        run chown tagbox:tagbox "$DATA"
        run chmod 2770 "$DATA"
    fi
}

# Copied as it is, since it may be in an encoding that a shell variable cannot hold.
install_config() {
    local file=${given:-$SOURCE/assets/tagbox.toml}
    if [[ -e $CONFIG ]]; then
        if [[ -z $given ]] || cmp -s "$given" "$CONFIG"; then return; fi
        keep_a_copy "$CONFIG"
    fi
    run install -D -m 644 -- "$file" "$CONFIG.new"
    run sync "$CONFIG.new"
    run mv -f "$CONFIG.new" "$CONFIG"
}

install_interfaces() {
    local consoles
    [[ -n $needs ]] || return 0
    edit_boot_file "$BOOT/config.txt" "$(config_with "$BOOT/config.txt" "$(settings "$needs")")"
    consoles=$(serial_consoles_in "$BOOT/cmdline.txt")
    if [[ -n $consoles ]] && { has "$needs" uart || has "$needs" no-uart; }; then
        put "$OPT/removed-consoles" 644 "$consoles"
        edit_boot_file "$BOOT/cmdline.txt" "$(cmdline_without_consoles "$BOOT/cmdline.txt")"
    fi
    if has "$needs" uart; then
        run systemctl mask "${UART_USERS[@]}"
    elif [[ -e $MODULES ]]; then
        run systemctl unmask "${UART_USERS[@]}"
    fi
    put "$MODULES" 644 i2c-dev
}

install_service() {
    put "$RULES" 644 "$(<"$HERE/tagbox.rules")"
    put "$UNIT" 644 "$(<"$HERE/tagbox.service")"
    run systemctl daemon-reload
    run systemctl enable tagbox.service
    run systemctl stop tagbox.service
    run rm -rf "$OPT/$spare"
    $boot_changed || run systemctl --no-block start tagbox.service
}

uninstall() {
    [[ ! -e $UNIT ]] || run systemctl disable --now tagbox.service
    edit_boot_file "$BOOT/config.txt" "$(config_with "$BOOT/config.txt")"
    if [[ -f $OPT/removed-consoles && -z $(serial_consoles_in "$BOOT/cmdline.txt") ]]; then
        edit_boot_file "$BOOT/cmdline.txt" "$(<"$OPT/removed-consoles") $(<"$BOOT/cmdline.txt")"
    fi
    [[ ! -e $MODULES ]] || run systemctl unmask "${UART_USERS[@]}"
    run rm -rf "$UNIT" "$RULES" "$MODULES" "$COMMAND" "$OPT"
    run systemctl daemon-reload
}

dry_run=false removing=false boot_changed=false model='' given='' needs=''
while (($#)); do
    case $1 in
    --dry-run) dry_run=true ;;
    --uninstall) removing=true ;;
    --config)
        [[ -f ${2-} && -r $2 ]] || refuse "--config takes a config file, and '${2-}' is none."
        given=$2
        shift
        ;;
    --model)
        [[ ${2-} =~ ^(3|4|5|zero2)$ ]] || refuse "--model takes 3, 4, 5 or zero2."
        model=$2
        shift
        ;;
    -h | --help) usage && exit ;;
    *) refuse "unknown option '$1'. Try --help." ;;
    esac
    shift
done

check_the_machine
set -E
trap '((BASH_SUBSHELL)) || echo "install.sh: that step failed. Mend it, then run this again." >&2' ERR
if $removing; then
    uninstall
    outcome="tagbox is removed. Its saved data stays in $DATA, and its config in ${CONFIG%/*}."
else
    check_it_can_be_a_box
    install_packages
    install_program
    install_user
    install_config
    install_interfaces
    install_service
    outcome="tagbox is installed."
fi

if $dry_run; then
    echo "That was a dry run: nothing has changed."
else
    sync
    echo "$outcome"
    if $boot_changed; then echo "The boot files changed, so restart the Pi: sudo reboot"; fi
fi
