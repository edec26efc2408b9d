# shellcheck shell=bash disable=SC2154
# guest.sh's stages for a card that the last release set up. Simulated players play on it.

mark() { $python tests/vm/journal.py; }
went_on_from() { $python tests/vm/journal.py "$1"; }

# Run the Nth block of commands under the manual's "Back up and restore".
as_the_guide_says() {
    awk -v n="$1" '/^## /{on=/Back up/} on&&/^```/{fence++;next} on&&fence==2*n-1' docs/makers/data.md |
        sed 's/^sudo //' | (cd /root && bash -e)
}

plays_on() {
    eventually mark >/dev/null
    eventually went_on_from "$(mark)"
}

# Run another command in place of the daemon, so that it meets the same sandbox.
in_the_sandbox() {
    printf '%s\n' '[Service]' 'Type=oneshot' 'Restart=no' 'WatchdogSec=0' 'ExecStart=' \
        "ExecStart=$*" >/etc/systemd/system/tagbox.service.d/then.conf
    systemctl daemon-reload
    systemctl start tagbox
}

make_probes() {
    local major kind
    mkdir /dev/kinds
    grep -E ' (drm|alsa|input|i2c|spi|gpiochip|ttyS|ttyUSB|ttyACM|vcs)$' /proc/devices |
        while read -r major kind; do mknod -m 666 "/dev/kinds/$kind" c "$major" 250; done
    (umask 0 && touch /srv/open-to-all)
}

upgrade() {
    go_online
    eventually on_screen 'Upgrading tagbox'
    eventually on_screen 'Step 4 of 4'
    let_it_stop
}

upgraded() {
    ready "tagbox card upgrades the last release's box"
    $python -c 'from tagbox import card, plugins; plugins.load(plugins.GAMES, "pluck")'
    [[ $(tail -n 1 /etc/tagbox/config.toml) == '# mine' ]]
    eventually went_on_from "$(</var/mark)"
    trial_is_passed
    echo "ok: it keeps its config and its added game, and plays on in the game under way"

    grep -E "^ *tagbox +$(state MainPID) +0 +y" /sys/kernel/debug/dri/0/clients
    grep 'allocated by = tagbox' /sys/kernel/debug/dri/0/state
    echo "ok: draws through KMSDRM, as the display's master and the owner of the frame on show"

    as_maker 'printf "topic,category\nThings in a shed,everyday\n" >Shed.csv; tagbox pack add Shed.csv'
    as_maker 'tagbox export >game.txt && test -s game.txt'
    runuser -u tagbox -- tagbox pack remove Shed
    [[ -z $(find /var/lib/tagbox ! -group tagbox) ]]
    echo "ok: a logged-in user adds a pack that the service can change, and exports a game"

    is NRestarts 0
    kill -STOP "$(state MainPID)"
    eventually is NRestarts 1
    logged 'Watchdog timeout'
    ready "frozen, it is restarted by the watchdog"
    plays_on

    mark >/var/mark && sync /var/mark
    unplug
}

after_a_kill() {
    set -- "$(</var/mark)"
    ready "starts by itself after the machine is killed"
    eventually went_on_from "$1"
    is NRestarts 0
    [[ -z $(find /var/lib/tagbox -name '*damaged*') ]]
    echo "ok: resumes game ${1%%:*} with all $(cut -d: -f2 <<<"$1") events seen before the kill"

    systemctl stop tagbox
    is Result success
    is ExecMainStatus 0
    echo "ok: SIGTERM exits 0"

    local before
    systemctl --no-block start tagbox
    ready "starts again"
    before=$(mark)
    as_the_guide_says 1
    as_maker 'tagbox pack add Shed.csv'
    as_the_guide_says 2
    ready "is backed up and restored by the guide's commands"
    eventually went_on_from "$before"
    [[ $(as_maker 'tagbox pack list') != *Shed* ]]
    grep -aq Shed /var/lib/tagbox/before-restore-1/tagbox.db

    systemctl stop tagbox
    make_probes
    in_the_sandbox /usr/bin/python3 /srv/tagbox/tests/vm/sandbox.py
    echo "ok: the sandbox admits the box's kinds of device, its port and a child; not other files"

    echo passed
    in_the_sandbox systemctl --no-ask-password poweroff || true # the shutdown may end it first
}
