#!/bin/bash
# Take cards through their lives in a virtual machine with no network: run.sh [PART...]
# The parts are new, game, wifi, crash, hang, plug and old. All but the first and last start from a
# copy of the box that `new` made. guest.sh runs inside. See docs/developers/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../.."
python=$PWD/.venv-dev/bin/python
released=58ca96e # 1.1.0
work=${TAGBOX_VM_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tagbox-vm}
base=$work/trixie box=$work/box out=$work/run
root=$out/root card=$out/bootfs
QUICKER='mitigations=off modprobe.blacklist=floppy,parport_pc,ppdev,pcspkr'
# shellcheck source=tests/vm/disks.sh
source tests/vm/disks.sh

fail() {
    echo "FAILED: $1. The machine's logs are in $out." >&2
    exit 1
}

[[ $(id -u) == 0 ]] || fail "making the machine's disk needs root"
for tool in debootstrap qemu-system-x86_64 mkfs.ext4 mkfs.vfat mcopy git "$python"; do
    command -v "$tool" >/dev/null || fail "$tool is not installed"
done

# boot STAGE: with the card's own command line, until the machine stops or asks to be unplugged.
# With QEMU 7.2's AVX2, Trixie's software renderer crashes on a gather instruction.
boot() {
    local said=$out/$1.txt cmdline monitor line
    cmdline=$(mtype -i "$out/card.img" ::cmdline.txt | sed 's|root=[^ ]*|root=/dev/vda|')
    : >"$said"
    exec {monitor}> >(exec timeout 3600 qemu-system-x86_64 -accel tcg -cpu max,-avx2 -smp 2 -m 1024 \
        -nodefaults -nic none -display none -vga none -device VGA,xres=1024,yres=600 -no-reboot -monitor stdio \
        -serial "file:$out/$1-console.txt" -serial "file:$said" -rtc base=2020-01-01 \
        -drive "file=$out/system.img,format=raw,if=virtio,cache=unsafe" \
        -drive "file=$out/card.img,format=raw,if=virtio,cache=unsafe" \
        -drive "file=$out/checkout.img,format=raw,if=virtio,readonly=on" \
        -kernel "$base/vmlinuz" -initrd "$base/initrd.img" \
        -append "console=ttyS0 $QUICKER panic=-1 systemd.wants=stage.service stage=$1 $cmdline" >/dev/null)
    qemu=$!
    trap 'kill "$qemu" 2>/dev/null || true' EXIT
    while read -r line; do
        line=${line%$'\r'}
        case $line in
        ok:*) echo "$line" ;;
        shot\ *) echo "screendump $out/${line#* }.png -f png" >&"$monitor" ;;
        unplug | FAILED*) echo quit >&"$monitor" ;;
        esac
    done < <(tail -n +1 -s 0.2 -f --pid "$qemu" "$said")
    if grep -q '^FAILED' "$said" || ! grep -q '^passed' "$said"; then
        tail -n 100 "$said"
        fail "the stage $1"
    fi
}

tagbox_card() {
    "$python" -m tagbox card "$card" "$@" </dev/null >>"$out/laptop.txt"
    card_to_pi
}

copy_box() {
    mkdir -p "$2"
    cp --sparse=always "$1"/{system,card}.img "$2"
}

# Upgrade with a release that spoils all the data and then does this, and with another config.
upgrade_badly() {
    copy_box "$box" "$out"
    card_to_laptop
    copy_the_checkout "$out/broken"
    cat >>"$out/broken/firmware/tagbox/cli/run.py" <<END
def main(args):
    from time import sleep
    for file in [*filter(Path.is_file, args.data_dir.rglob("*")), args.data_dir / "spoilt"]:
        file.write_text("spoilt")
    $1
END
    sed '$a # spoilt' hardware/starter/starter.toml >"$out/broken/config.toml"
    PYTHONPATH=$out/broken/firmware tagbox_card --config "$out/broken/config.toml"
}

part() {
    case $1 in
    new)
        make_lite
        make_system_disk
        tagbox_card --board starter --with docs/example
        boot unlucky_first_boot
        boot second_try
        boot first_start
        copy_box "$out" "$box"
        ;;
    game)
        copy_box "$box" "$out"
        boot first_game
        card_to_laptop
        "$python" tests/vm/heard.py "$card/heard.wav"
        ;;
    wifi)
        copy_box "$box" "$out"
        card_to_laptop
        tagbox_card
        boot wifi
        ;;
    crash)
        upgrade_badly 'raise SystemExit(1)'
        boot crash
        ;;
    hang)
        upgrade_badly 'Notifier().send("READY=1"); sleep(9999)'
        boot hang
        ;;
    plug)
        upgrade_badly 'sleep(9999)'
        boot unplugged_on_trial
        boot after_the_plug
        ;;
    old)
        make_lite
        install_the_last_release
        make_system_disk
        tagbox_card --board starter
        boot upgrade
        boot upgraded
        boot after_a_kill
        grep -q 'reboot: Power down' "$out/after_a_kill-console.txt" || fail "it did not power off"
        echo "ok: the service's user, in its sandbox, powers the machine off"
        ;;
    *) fail "there is no part called $1" ;;
    esac
}

mkdir -p "$out"
[[ -d $base ]] || PYTHON=$python bash tests/vm/base.sh trixie "$base"
make_wheels
make_checkout_disk
(($#)) || set -- new game wifi crash hang plug old
for name; do
    part "$name"
    echo "Passed '$name' at $SECONDS s."
done
echo "Pictures of the machine's screen are in $out."
