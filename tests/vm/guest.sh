#!/bin/bash
# Runs as root inside the virtual machine, beside the box, and plays the stage that run.sh names.
# It stands in for the world and for whoever watches: it installs nothing and logs nobody in.
set -eEuo pipefail
cd /srv/tagbox
python=/opt/tagbox/current/bin/python

failed() {
    ((BASH_SUBSHELL == 0)) || return 0
    journalctl -b -u 'tagbox*' -u hardware -u kernel-command-line -n 60 --no-pager -o cat
    tail -n 20 /var/log/tagbox-setup.log || true
    shot failure
    echo "FAILED at $1"
}
trap 'failed "${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND"' ERR

state() { systemctl show --value -p "$1" tagbox; }
is() { [[ $(state "$1") == "$2" ]]; }
logged() { [[ -n $(journalctl -b -q -u tagbox --grep "$1") ]]; }
on_screen() { local IFS=' ' words && { read -ra words </dev/vcs || [[ ${words[*]} == *"$1"* ]]; }; }
shot() { echo "shot $1" && sleep 2; }
as_maker() { runuser -l maker -c "$*"; }

eventually() {
    local tries=450 # not $SECONDS, which leaps when the clock is set
    until "$@"; do
        ((tries--)) || return 1
        sleep 2
    done
}

ready() {
    eventually is ActiveState active # a Type=notify unit is active only after READY=1
    local took=$(($(state ActiveEnterTimestampMonotonic) - $(state ExecMainStartTimestampMonotonic)))
    echo "ok: $1 ($((took / 1000)) ms to READY=1)"
}

# press BUTTON...: on the starter board's pins.
press() {
    local -A pins=([back]=14 [left]=10 [right]=11 [go]=3)
    local button
    for button; do
        echo pull-down >"/run/header/sim_gpio${pins[$button]}/pull" && sleep 0.3
        echo pull-up >"/run/header/sim_gpio${pins[$button]}/pull" && sleep 1
    done
}

# The three ways for a stage to end. Any other is a failure.
unplug() { printf '%s\n' passed unplug && sleep infinity; }
shut_down() { echo passed && systemctl poweroff; }
let_it_stop() { echo passed && sleep 600 && false; }

wifi() {
    ready "a good upgrade installs with no network"
    # shellcheck source=/dev/null
    source tests/vm/wifi.sh
    trial_is_passed
    unplug
}

# shellcheck source=tests/vm/card.sh
source tests/vm/card.sh
# shellcheck source=tests/vm/service.sh
source tests/vm/service.sh
"$(grep -oP '\bstage=\K\S+' /proc/cmdline)"
