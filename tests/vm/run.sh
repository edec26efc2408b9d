#!/bin/bash
# Install tagbox in a Debian virtual machine with no network, mistreat it, and see it recover.
# Needs root, debootstrap, qemu-system-x86 and Python 3.11 (Bookworm) or 3.13 (Trixie).
set -euo pipefail
cd "$(dirname "$0")/../.."
python=${PYTHON:-python3}
released=2524da7 # 1.0.0, which is installed first and then upgraded
work=${TAGBOX_VM_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tagbox-vm}

refuse() {
    echo "run.sh: $*" >&2
    exit 2
}

[[ $(id -u) == 0 ]] || refuse "making the machine's disk needs root."
for tool in debootstrap qemu-system-x86_64 mkfs.ext4 git gcc "$python"; do
    command -v "$tool" >/dev/null || refuse "$tool is not installed."
done
case $("$python" --version) in
'Python 3.11.'*) suite=bookworm ;;
'Python 3.13.'*) suite=trixie ;;
*) refuse "the machine's wheels are built here, so set PYTHON to a Python 3.11 or 3.13." ;;
esac
mkdir -p "$work"
base=$work/$suite out=$work/$suite-run root=$work/$suite-run/root

make_disk() {
    [[ -d $base ]] || bash tests/vm/base.sh "$suite" "$base"
    rm -rf "$out"
    mkdir "$out"
    cp -al "$base" "$root" # linked, so only new files may be written below
    mkdir -p "$root"/{srv/tagbox,boot/firmware,etc/systemd/system/tagbox.service.d}
    git ls-files -z --cached --others --exclude-standard -- ':!hardware' ':!docs/pictures' |
        tar --null --ignore-failed-read -cT - | tar -xC "$root/srv/tagbox"
    "$python" -m pip wheel -qq --wheel-dir "$root/srv/wheels" "$root/srv/tagbox[pi]" hatchling
    mkdir "$root/srv/released"
    git archive "$released" -- ':!hardware' | tar -xC "$root/srv/released"
    "$python" -m pip wheel -qq --wheel-dir "$root/srv/wheels" "$root/srv/released[pi]"
    rm "$root"/srv/wheels/tagbox-*.whl # the installer must build its own
    echo dtoverlay=vc4-kms-v3d >"$root/boot/firmware/config.txt"
    echo console=serial0,115200 rootwait >"$root/boot/firmware/cmdline.txt"
    cp tests/vm/simulated.conf "$root/etc/systemd/system/tagbox.service.d/"
    cp tests/vm/trial.service "$root/etc/systemd/system/"
    mkfs.ext4 -q -d "$root" "$out/disk.img" 4G >/dev/null
    rm -rf "$root"
}

# boot NAME [KERNEL_ARGUMENT]: the guest reports on its second serial port.
# With QEMU 7.2's AVX2, Trixie's software renderer crashes on a gather instruction.
boot() {
    report=$out/$1.txt
    : >"$report"
    exec {monitor}> >(exec qemu-system-x86_64 -accel tcg -cpu max,-avx2 -smp 2 -m 1024 \
        -nic none -display none -vga none -device VGA,xres=1024,yres=600 -no-reboot -monitor stdio \
        -serial "file:$out/$1-console.txt" -serial "file:$report" \
        -drive "file=$out/disk.img,format=raw,if=virtio" \
        -kernel "$base/vmlinuz" -initrd "$base/initrd.img" \
        -append "root=/dev/vda rw console=ttyS0 panic=-1 systemd.wants=trial.service ${2-}" \
        >/dev/null)
    qemu=$!
    trap 'kill -9 "$qemu" 2>/dev/null || true' EXIT
}

fail() {
    cat "$report"
    echo "FAILED: $1. The machine's logs are in $out." >&2
    exit 1
}

await() {
    local limit=$((SECONDS + 2700))
    until grep -q "^$1" "$report"; do
        if grep -q '^FAILED' "$report" || ((SECONDS > limit)); then fail "no '$1'"; fi
        kill -0 "$qemu" 2>/dev/null || grep -q "^$1" "$report" || fail "the machine stopped"
        sleep 0.2
    done
}

make_disk

boot first
await 'ok: draws'
echo "screendump $out/screen.png -f png" >&"$monitor"
await 'seen='
kill -9 "$qemu"
wait "$qemu" || true
grep '^ok' "$report"

boot second "trial.$(grep '^seen=' "$report" | tr -d '\r')"
await 'asking to power off'
for _ in {1..120}; do kill -0 "$qemu" 2>/dev/null && sleep 1; done
grep -q 'reboot: Power down' "$out/second-console.txt" || fail "the machine did not power off"
grep '^ok' "$report"
echo "ok: the service's user, in its sandbox, powers the machine off"
echo "Passed in $SECONDS s on $suite. The machine's screen is in $out/screen.png."
