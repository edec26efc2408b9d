# shellcheck shell=bash disable=SC2154
# The machine's disks: its system, the card's boot partition, and this checkout. See run.sh.

# What a Pi would fetch, for the mirror that the machine runs for itself.
make_wheels() {
    wheels=$work/wheels-$(cksum <systemd/versions.txt | cut -d' ' -f1)
    [[ ! -d $wheels ]] || return 0
    rm -rf "$base"/tmp/*
    "$python" -m pip download -qq -d "$base/tmp/sources" --no-deps --python-version 3.13 \
        -r systemd/versions.txt
    "$python" -m pip download -qq -d "$base/tmp/sources" hatchling setuptools polib # for 1.1.0
    env -i PATH=/usr/sbin:/usr/bin chroot "$base" sh -ec 'cd /tmp; python3 -m venv venv
        PIP_FIND_LINKS=/tmp/sources venv/bin/pip wheel -q --no-deps -w wheels sources/*'
    mv "$base/tmp/wheels" "$wheels"
    rm -rf "$base"/tmp/*
}

unit() { # NAME LINE...
    printf '%s\n' "${@:2}" >"$root/etc/systemd/system/$1"
}

# A system as Imager leaves it, in $root, and its boot partition in $card.
make_lite() {
    rm -rf "$root" "$card"
    cp -a "$base" "$root"
    cp -r tests/vm/imager "$card"
    cp -a "$wheels" "$root/srv/mirror/wheels"
    find "$wheels" -type f -printf '<a href="%f">%f</a>\n' >"$root/srv/mirror/wheels/index.html"
    mkdir -p "$root"/etc/{device-tree/system,systemd/system/tagbox.service.d}
    printf 'Raspberry Pi 4 Model B Rev 1.5\0' >"$root/etc/device-tree/model"
    printf '\0\xc0\x31\x15' >"$root/etc/device-tree/system/linux,revision"
    printf '%s\n' '/dev/vda / ext4 noatime 0 1' '/dev/vdb /boot/firmware vfat defaults 0 2' \
        '/dev/vdc /srv/tagbox ext4 ro 0 0' >"$root/etc/fstab"
    printf '%s\n' 'datasource_list: [NoCloud, None]' 'resize_rootfs: false' 'ssh_genkeytypes: [ed25519]' \
        'datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}' \
        >"$root/etc/cloud/cloud.cfg.d/99-pi.cfg"
    chroot "$root" groupadd --system gpio
    echo 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' >"$root/etc/udev/rules.d/99-gpio.rules"
    unit hardware.service '[Unit]' 'Before=tagbox.service tagbox-setup.service stage.service' \
        '[Service]' Type=oneshot 'ExecStart=/bin/bash /srv/tagbox/tests/vm/hardware.sh'
    unit stage.service '[Unit]' Wants=hardware.service '[Service]' \
        'ExecStart=/bin/bash /srv/tagbox/tests/vm/guest.sh' StandardOutput=file:/dev/ttyS1
    # The one change to the service: an emulated processor is slow to start a software renderer.
    unit tagbox.service.d/slow.conf '[Service]' TimeoutStartSec=10min
}

# The last release, installed by its own installer, with a game added and a game under way. This
# runs outside the machine, which is many times quicker.
install_the_last_release() {
    mkdir "$root/srv/released"
    git archive "$released" -- ':!hardware' | tar -xC "$root/srv/released"
    rm "$card/network-config"
    mv "$card"/* "$root/boot/firmware"
    cp tests/vm/simulated.conf "$root/etc/systemd/system/tagbox.service.d"
    env -i PATH=/usr/sbin:/usr/bin PIP_FIND_LINKS=/srv/mirror/wheels SUDO_USER=maker \
        SYSTEMD_OFFLINE=1 unshare --pid --fork --mount-proc="$root/proc" chroot "$root" bash -e \
        >"$out/released.txt" 2>&1 <<'END' || fail "the last release did not install"
cd /srv/released
dpkg -i /srv/mirror/debs/*.deb
touch /etc/cloud/cloud-init.disabled
useradd --create-home maker
bash systemd/install.sh --model 4
/opt/tagbox/current/bin/pip install ./docs/example
echo '# mine' >>/etc/tagbox/config.toml
SDL_AUDIODRIVER=dummy timeout --preserve-status 25 setpriv --reuid tagbox --regid tagbox \
    --clear-groups /opt/tagbox/current/bin/tagbox run --data-dir /var/lib/tagbox --sim --autoplay
/opt/tagbox/current/bin/python tests/vm/journal.py | cut -d: -f1,2 >/var/mark
rm -r /srv/released
END
    mv "$root"/boot/firmware/* "$card"
}

make_system_disk() {
    rm -f "$out/system.img"
    mkfs.ext4 -q -d "$root" "$out/system.img" 4G >/dev/null
    rm -rf "$root"
}

copy_the_checkout() {
    rm -rf "$1" && mkdir "$1"
    git ls-files -z --cached --others --exclude-standard -- . ':!hardware' ':!docs/pictures' |
        tar --null --ignore-failed-read -cT - hardware/starter/*.toml | tar -xC "$1"
}

make_checkout_disk() {
    copy_the_checkout "$out/checkout"
    rm -f "$out/checkout.img"
    mkfs.ext4 -q -d "$out/checkout" "$out/checkout.img" 200M >/dev/null
}

# The card moves between the laptop, where it is the folder $card, and the Pi.
card_to_pi() {
    rm -f "$out/card.img"
    mkfs.vfat -C -F 32 -n bootfs "$out/card.img" 524288 &>/dev/null
    mcopy -s -i "$out/card.img" "$card"/* ::
}

card_to_laptop() {
    rm -rf "$card" && mkdir "$card"
    mcopy -s -i "$out/card.img" '::*' "$card"
}
