#!/bin/bash
# Make a Debian root that stands in for Raspberry Pi OS Lite: base.sh SUITE FOLDER
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=$1 root=$2.part
lite=(linux-image-amd64 systemd-sysv libpam-systemd udev kmod sudo iproute2 procps dosfstools kbd
    console-setup-linux cloud-init netplan.io nftables iw wireless-regdb rfkill busybox)
tools=(linux-headers-amd64 linux-source swig make xz-utils dpkg-dev python3-setuptools)
mapfile -t ours < <(grep -v -e '^#' -e lgpio -e espeak-ng systemd/packages.txt)

inside() { DEBIAN_FRONTEND=noninteractive chroot "$root" bash -euo pipefail "$@"; }

[[ -x $root/usr/bin/apt-get ]] || debootstrap --variant=minbase "$suite" "$root"
printf '%s\n' '#!/bin/sh' 'exit 101' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
inside -c "apt-get install -y --no-install-recommends ${lite[*]} ${tools[*]} ${ours[*]}"
mkdir -p "$root"/{tmp/build,srv/mirror/debs,srv/tagbox,boot/firmware}
"${PYTHON:-python3}" -m pip download -q --no-deps --no-binary lgpio -d "$root/tmp/build" lgpio==0.2.2.0
cp tests/vm/device_tree.c "$root/tmp/build"

inside <<'END'
# One package is left for the first boot to fetch, from the machine's own mirror.
apt-get clean
apt-get install -y --no-install-recommends --download-only espeak-ng
cd /srv/mirror/debs
mv /var/cache/apt/archives/*.deb .
dpkg-scanpackages . >Packages
rm -rf /var/lib/apt/lists/* /etc/apt/sources.list.d/*
echo 'deb [trusted=yes] http://127.0.0.1:8000/debs ./' >/etc/apt/sources.list
printf '%s\n' '[global]' 'no-index = true' 'find-links = http://127.0.0.1:8000/wheels/' >/etc/pip.conf

# Debian's kernel is built without gpio-sim, and without the interrupts that it needs.
cd /tmp/build
kernel=$(ls /lib/modules)
tar -xf /usr/src/linux-source-*.tar.xz --wildcards --transform 's|.*/||' \
    '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
printf '%s\n' 'obj-m := pretend_pi.o device_tree.o' 'pretend_pi-y := gpio-sim.o irq_sim.o' >Kbuild
make -C "/lib/modules/$kernel/build" M="$PWD" modules modules_install
depmod "$kernel"

# Only Raspberry Pi OS has lgpio as a package.
tar -xf lgpio-*.tar.gz
(cd lgpio-*/ && PYPI=1 python3 setup.py -q build_ext build_py build --build-lib ../lib)
mkdir -p -m 755 deb/DEBIAN deb/usr/lib/python3
mv lib deb/usr/lib/python3/dist-packages
printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: amd64' 'Maintainer: tagbox' \
    'Description: lgpio, built from its source' >deb/DEBIAN/control
dpkg-deb --build deb && dpkg -i deb.deb
python3 -c 'import lgpio'
cd /
dpkg -l 'linux-source*' 'linux-headers*' | awk '/^ii/ { print $2 }' | xargs dpkg --purge
rm -r /tmp/build /usr/sbin/policy-rc.d
END
mv "$root" "$2"
