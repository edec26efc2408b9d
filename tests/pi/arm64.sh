#!/bin/bash
# Play the pretend Pi's game on arm64 under qemu-user, with Bookworm's Python and the wheels that
# pip would choose there: arm64.sh [MODEL...]. See docs/developers/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../.."
python=.venv-dev/bin/python
work=${TAGBOX_ARM64_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tagbox-arm64}
root=$work/root wheels=$work/wheels shim=$work/shim.so
cc=aarch64-linux-gnu-gcc
# Python and its headers, and what SDL loads to draw on Xvfb.
packages=python3,libpython3-dev,libx11-6,libxext6

refuse() {
    echo "arm64.sh: $*" >&2
    exit 2
}

for tool in debootstrap dpkg-deb qemu-aarch64-static "$cc" Xvfb "$python"; do
    command -v "$tool" >/dev/null || refuse "$tool is not installed. docs/developers/testing.md lists the packages."
done
[[ $("$python" --version) == 'Python 3.11.'* ]] ||
    refuse "two wheels are built here for Bookworm, so $python must be Python 3.11."

# The packages are only unpacked, so no arm64 program has to run and binfmt is not needed.
make_root() {
    local package
    [[ $(id -u) == 0 ]] || refuse "the first run needs root, for debootstrap."
    rm -rf "$root.part"
    debootstrap --download-only --arch=arm64 --variant=minbase --include="$packages" \
        bookworm "$work/download"
    for package in "$work"/download/var/cache/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$root.part"
    done
    # QEMU looks in the root first, where these empty folders would hide the real ones.
    rm -rf "$work/download" "$root.part"/{boot,dev,home,proc,root,run,sys,tmp,var}
    mv "$root.part" "$root"
}

# A Pi compiles evdev and the two LED libraries as it installs them.
cross_compile() {
    CC=$cc LDSHARED="$cc -shared" CFLAGS="-O2 -I$root/usr/include/python3.11 -idirafter $root/usr/include" \
        _PYTHON_HOST_PLATFORM=linux-aarch64 SETUPTOOLS_EXT_SUFFIX=.cpython-311-aarch64-linux-gnu.so \
        "$python" -m pip wheel -qq --no-cache-dir --no-deps --no-binary evdev,rpi-ws281x,spidev \
        --wheel-dir "$wheels" "$@"
}

# A Pi has lgpio from Raspberry Pi's apt archive. Here it is the same library's wheel.
install_tagbox() {
    local site=$root/usr/local/lib/python3.11/dist-packages
    rm -rf "$site" "$wheels"/tagbox-*.whl
    "$python" -m pip wheel -qq --no-deps --wheel-dir "$wheels" .
    # Bookworm has glibc 2.36, and takes a wheel made for any older one.
    "$python" -m pip install -qq --target "$site" --only-binary :all: --find-links "$wheels" \
        --platform={manylinux_2_{36..17},manylinux2014,linux}_aarch64 \
        "$(echo "$wheels"/tagbox-*.whl)[pi]" 'lgpio>=0.2.2'
}

mkdir -p "$work"
[[ -d $root ]] || make_root
compgen -G "$wheels/spidev-*.whl" >/dev/null || cross_compile rpi-ws281x spidev
# Left to itself, evdev lists the keys in this computer's headers, which may be newer.
linux=/usr/aarch64-linux-gnu/include/linux
headers=$linux/input.h:$linux/input-event-codes.h:$linux/uinput.h
compgen -G "$wheels/evdev-*.whl" >/dev/null ||
    cross_compile evdev --config-settings="--build-option=build_ecodes --evdev-headers $headers"
install_tagbox
"$cc" -O2 -shared -fPIC -o "$shim" tests/pi/pretend/shim.c

(($#)) || set -- 4 5
for model; do
    "$python" -m tests.pi.game --model "$model" --shim "$shim" \
        --python "qemu-aarch64-static -L $root -U PYTHONPATH -E LD_PRELOAD=$shim $root/usr/bin/python3"
done
echo "Passed in $SECONDS s."
