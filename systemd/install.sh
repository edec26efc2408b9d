#!/bin/bash
# Install, upgrade or remove tagbox on 64-bit Raspberry Pi OS. See docs/makers/pi.md.
set -euo pipefail
umask 022

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SOURCE=${HERE%/*}
# shellcheck source=systemd/files.sh
source "$HERE/files.sh"
# shellcheck source=systemd/boot.sh
source "$HERE/boot.sh"

RULES=$ROOT/etc/polkit-1/rules.d
HOTSPOT=$ROOT/etc/NetworkManager/dnsmasq-shared.d/tagbox.conf
MODULES=$ROOT/etc/modules-load.d/tagbox.conf
COMMAND=$ROOT/usr/local/bin/tagbox
OVERLAY='overlayroot=tmpfs|boot=overlay'
UART_USERS=(serial-getty@ttyAMA0.service hciuart.service)
REFERENCE_NEEDS='clock i2c spi0 uart'

usage() {
    cat <<END
Usage: sudo bash systemd/install.sh [--config FILE] [--with PACKAGE]... [--dry-run] [--uninstall]
                                    [--model 3|4|5|zero2]

Installs tagbox from this folder, or upgrades it. Saved data, added games and the config are kept.
The Pi's buses are turned on or off to suit the config, so run it again after changing parts.

  --config     install this config file. The one that it replaces is kept beside it
  --with       add a game or a driver: a package's name, file or folder
  --dry-run    say what would change, and change nothing (needs no sudo)
  --uninstall  remove the program and undo the changes to the boot files
  --model      install although this computer is no supported Pi. The card suits every model
END
}

refuse() {
    echo "install.sh: $*" >&2
    exit 2
}

# setup.sh shows these lines on the TV.
step() {
    echo "Step $1 of 4: $2."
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
    replace "$file" - "$text"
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
    run dpkg --configure -a || true # after a power cut. What it cannot mend, apt may
    run apt-get update --error-on=any
    run apt-get install --yes --fix-broken --no-install-recommends -o DPkg::Lock::Timeout=600 \
        "${missing[@]}"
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
    elif [[ -n $given ]] || "$OPT/current/bin/python" -B -m tagbox.config "$file" &>/dev/null; then
        refuse "$said"
    else
        echo "install.sh: $said The boot files stay as they are." >&2
    fi
}

# Starting from the release in use keeps the games that were added to it, and fetches only what
# has changed. The copy is of links, which is safe because pip and sed -i replace whole files.
copy_slot() {
    local old
    old=$(readlink "$OPT/current")
    cp -al "$OPT/$old" "$1"
    find "$1/bin" "$1/pyvenv.cfg" -type f \
        -exec sed -i "s|/opt/tagbox/$old\b|/opt/tagbox/$slot|g" {} +
    # pygame overwrites pygame-ce's files, and cannot draw on a Pi.
    if compgen -G "$1/lib/*/site-packages/pygame-*" >/dev/null; then
        rm -r "$1"/lib/*/site-packages/pygame{,[-_.]*}
    fi
}

# The new release is built in a slot of its own, so a failure leaves the old one working.
build_program() {
    local program=$SOURCE venv pip
    [[ ! -e $SOURCE/SHA256SUMS ]] || program=$(echo "$SOURCE"/tagbox-*.whl) # on a card
    for slot in a b c; do
        [[ $(readlink "$OPT/current" "$TRIAL/files$OPT/current") == *$slot* ]] || break
    done
    venv=$OPT/$slot
    pip=("$venv/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check)
    run rm -rf "$venv"
    if "$OPT/current/bin/python" -B -c 'import tagbox' 2>/dev/null; then
        run copy_slot "$venv"
        run "${pip[@]}" --force-reinstall --no-deps "$program" "${added[@]}"
    else
        run python3 -m venv --system-site-packages "$venv" # for lgpio
    fi
    run "${pip[@]}" --constraint "$HERE/versions.txt" "${program}[pi]" "${added[@]}"
    step 3 "checking it"
    run "$venv/bin/tagbox" --version
    read_needs "$venv"
    run sync --file-system "$venv"
}

# From here on a failure or a power cut is rolled back. A trial that has not begun yet stays open,
# so that there is still a proved release to go back to.
open_trial() {
    local script
    for script in trial.sh files.sh tell.sh; do
        put "$OPT/scripts/$script" 644 "$(<"$HERE/$script")"
    done
    put "$UNITS/tagbox-trial.service" 644 "$(<"$HERE/tagbox-trial.service")"
    run systemctl enable tagbox-trial.service
    stopped=true
    [[ ! -e $UNITS/tagbox.service ]] || run systemctl stop tagbox.service
    if [[ ! -d $TRIAL ]]; then
        run rm -rf "$TRIAL.new"
        run mkdir -m 700 "$TRIAL.new"
        [[ -e $OPT/current ]] || run touch "$TRIAL.new/first"
        run cp -a "$DATA/." "$TRIAL.new/data"
        run sync
        run mv "$TRIAL.new" "$TRIAL"
    fi
    run rm -f "$TRIAL/installed"
    run sync
}

settle_trial() {
    [[ -d $TRIAL ]] || return 0
    run systemctl stop tagbox-trial.service
    run bash "$OPT/scripts/trial.sh" settle
}

switch_program() {
    remember "$OPT/current"
    run ln -sfn "$slot" "$OPT/next"
    run mv -T "$OPT/next" "$OPT/current"
    replace "$COMMAND" 755 "$(<"$HERE/tagbox.sh")"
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
    remember "$CONFIG"
    run install -D -m 644 -- "$file" "$CONFIG.new"
    run sync "$CONFIG.new"
    run mv -f "$CONFIG.new" "$CONFIG"
}

install_interfaces() {
    local consoles cmdline
    [[ -n $needs ]] || return 0
    edit_boot_file "$BOOT/config.txt" "$(config_with "$BOOT/config.txt" "$(settings "$needs")")"
    consoles=$(serial_consoles_in "$BOOT/cmdline.txt")
    cmdline=$(<"$BOOT/cmdline.txt")
    if [[ -n $consoles ]] && { has "$needs" uart || has "$needs" no-uart; }; then
        replace "$OPT/removed-consoles" 644 "$consoles"
        cmdline=$(cmdline_without_consoles "$BOOT/cmdline.txt")
    fi
    edit_boot_file "$BOOT/cmdline.txt" "$(quietened <<<"$cmdline")"
    remember "${UART_USERS[@]/#/$UNITS/}"
    if has "$needs" uart; then
        run systemctl mask "${UART_USERS[@]}"
    elif [[ -e $MODULES ]]; then
        run systemctl unmask "${UART_USERS[@]}"
    fi
    replace "$MODULES" 644 i2c-dev
}

install_service() {
    local rules
    for rules in "$HERE"/*.rules; do
        replace "$RULES/50-${rules##*/}" 644 "$(<"$rules")"
    done
    replace "$HOTSPOT" 644 "$(<"$HERE/tagbox-hotspot.conf")"
    replace "$UNITS/tagbox.service" 644 "$(<"$HERE/tagbox.service")"
    run systemctl daemon-reload
    run systemctl enable tagbox.service
    run sync
    put "$TRIAL/installed" 644 ''
    $boot_changed || run systemctl --no-block start tagbox-trial.service
}

failed() {
    ((BASH_SUBSHELL == 0)) || return 0
    echo "install.sh: that step failed. Mend it, then run this again." >&2
    if $stopped; then
        settle_trial
        run systemctl --no-block start tagbox.service
    fi
    exit 1
}

uninstall() {
    local unit
    for unit in tagbox{-setup,-trial,}.service; do
        [[ ! -e $UNITS/$unit ]] || run systemctl disable --now "$unit"
    done
    edit_boot_file "$BOOT/config.txt" "$(config_with "$BOOT/config.txt")"
    edit_boot_file "$BOOT/cmdline.txt" "$(unquietened <"$BOOT/cmdline.txt")"
    if [[ -f $OPT/removed-consoles && -z $(serial_consoles_in "$BOOT/cmdline.txt") ]]; then
        edit_boot_file "$BOOT/cmdline.txt" "$(<"$OPT/removed-consoles") $(<"$BOOT/cmdline.txt")"
    fi
    [[ ! -e $MODULES ]] || run systemctl unmask "${UART_USERS[@]}"
    run rm -rf "$UNITS"/tagbox{-setup,-trial,}.service "$RULES"/50-tagbox*.rules
    run rm -rf "$HOTSPOT" "$MODULES" "$COMMAND" "$OPT"
    run systemctl daemon-reload
}

removing=false boot_changed=false stopped=false model='' given='' needs='' slot='' added=()
while (($#)); do
    case $1 in
    --dry-run) dry_run=true ;;
    --uninstall) removing=true ;;
    --config)
        [[ -f ${2-} && -r $2 ]] || refuse "--config takes a config file, and '${2-}' is none."
        given=$2
        shift
        ;;
    --with)
        [[ ${2-} == [!-]* ]] || refuse "--with takes a package's name, file or folder."
        added+=("$2")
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
trap failed ERR
if $removing; then
    uninstall
    outcome="tagbox is removed. Its saved data stays in $DATA, and its config in ${CONFIG%/*}."
else
    check_it_can_be_a_box
    settle_trial
    step 1 "fetching the picture and sound software"
    install_packages
    step 2 "fetching and building the program"
    build_program
    step 4 "setting it up for your board"
    install_user
    open_trial
    switch_program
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
