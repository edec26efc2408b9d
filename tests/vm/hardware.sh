#!/bin/bash
# Give the virtual machine a Pi 4's name, its header on the kernel's gpio-sim, and a sound card.
set -euo pipefail
modprobe -a configfs device_tree pretend_pi snd-aloop
mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
chip=/sys/kernel/config/gpio-sim/header
mkdir -p $chip/bank
echo 58 >$chip/bank/num_lines
echo pinctrl-bcm2711 >$chip/bank/label
echo 1 >$chip/live
ln -s "/sys/devices/platform/$(<$chip/dev_name)/$(<$chip/bank/chip_name)" /run/header
udevadm settle
