# shellcheck shell=bash disable=SC2154,SC2164,SC2143
# guest.sh's stages for a new card, and for upgrades that go wrong.

REPORT=/boot/firmware/tagbox/report.txt
DATA=/var/lib/tagbox

go_online() { busybox httpd -p 127.0.0.1:8000 -h /srv/mirror; }

# date_the_mirror WHEN: apt refuses a list from the future.
date_the_mirror() (
    cd /srv/mirror/debs
    printf '%s\n' "Date: $(date -Ru -d "$1")" SHA256: \
        " $(sha256sum <Packages | cut -d' ' -f1) $(stat -c%s Packages) Packages" >Release
)

unlucky_first_boot() {
    eventually on_screen 'Setting up tagbox'
    shot 1-getting-ready
    eventually on_screen 'cannot reach the internet'
    shot 2-no-network
    grep 'cannot reach the internet' $REPORT
    (($(date +%s) >= $(</boot/firmware/tagbox/new/clock)))
    echo "ok: with no network, the first boot says so on the screen and on the card"

    date_the_mirror '2 days'
    go_online
    eventually on_screen 'clock is wrong'
    shot 3-wrong-clock
    date_the_mirror '1 year ago' # for the next boot, whose clock is wrong again
    eventually on_screen 'Step 2 of 4'
    shot 4-building
    command -v espeak-ng
    echo "ok: it says that its clock is behind the mirror's, and carries on once they agree"
    eventually test -e /opt/tagbox/a/pyvenv.cfg
    unplug
}

second_try() {
    go_online
    eventually on_screen 'The power went off'
    shot 5-after-the-plug
    echo "ok: unplugged while it builds, it says so and carries on"
    eventually on_screen 'Step 4 of 4'
    let_it_stop
}

trial_is_passed() {
    eventually test ! -e /opt/tagbox/trial
    is NRestarts 0
    [[ ! -e $REPORT && ! -e /boot/firmware/tagbox/new ]]
    [[ $(</boot/firmware/cmdline.txt) != *systemd.* ]]
}

first_start() {
    ready "it restarts by itself, and starts tagbox with no network"
    [[ -e /var/imager-ran && $(</etc/hostname) == tagbox && " $(id -Gn maker) " == *' tagbox '* ]]
    grep -l 'psk=not a secret' /etc/NetworkManager/system-connections/*
    echo "ok: Imager's user, host name, commands and Wi-Fi are all kept"
    $python -m pip freeze --local | tr 'A-Z_' 'a-z-' | grep -v '^tagbox' >/run/frozen
    [[ -s /run/frozen && -z $(grep -vxFf systemd/versions.txt /run/frozen) ]]
    $python -c 'import pearls'
    echo "ok: it has the listed versions and no others, and the game from --with"
    shot 6-first-start
    trial_is_passed
    $python -m tests.vm.players guide
    shot 7-title
    echo "ok: the first-start guide is passed with the buttons"
    echo mine >$DATA/canary
    chown tagbox: $DATA/canary
    shut_down
}

first_game() {
    ready "a later boot reaches the title"
    sleep 10 # for the box to claim its lines
    $python -m tests.vm.players game
    shot 9-result
    is NRestarts 0
    [[ $(state User) == tagbox && $(state DropInPaths) == */slow.conf ]]
    sync
    local waited
    waited=$(systemd-analyze critical-chain tagbox.service)
    [[ $waited == *basic.target* && $waited != *[Nn]etwork* && $waited != *cloud* ]]
    echo "ok: the service waited for no network"
    tr -s ' ' </dev/vcs && echo
    # A PC's own firmware may leave a few words.
    [[ $(tr -d ' ' </dev/vcs) =~ ^(SeaBIOS.*ROM\.*)?(ProbingEDD.*\.ok?)?$ ]]
    echo "ok: Linux wrote nothing on the screen"
    unplug
}

rolled_back() {
    eventually on_screen 'The upgrade was undone'
    on_screen "$1"
    shot "undone-$2"
    ready "a release that $2 is rolled back, and the screen says why"
    grep "undone, because.*$1" $REPORT
    [[ $2 != hangs ]] || grep 'Watchdog timeout' $REPORT
    [[ $(<$DATA/canary) == mine && ! -e $DATA/spoilt && -e $DATA.undone/spoilt ]]
    [[ -z $(find $DATA -name '*damaged*' -o ! -group tagbox) && $(stat -c%a $DATA) == 2770 ]]
    cmp /etc/tagbox/config.toml hardware/starter/starter.toml
    $python -c 'import pearls; from tagbox import paths, store
assert store.read_setting(paths.SERVICE_DATA, "guided", object, None)'
    [[ $(echo /opt/tagbox/*) == '/opt/tagbox/a /opt/tagbox/current '* && ! -e /opt/tagbox/trial ]]
    echo "ok: its data, config and added game are as they were, and the card has the report"
    unplug
}

crash() { rolled_back 'crashed or froze' crashes; }

hang() { rolled_back 'crashed or froze' hangs; }

unplugged_on_trial() {
    eventually on_screen 'Upgrading tagbox'
    shot upgrading
    eventually test -e $DATA/spoilt
    sync # so that the damage lasts
    unplug
}

after_the_plug() { rolled_back 'the power went off' is-unplugged; }
