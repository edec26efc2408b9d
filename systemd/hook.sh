#!/bin/bash
# Runs once, from the boot files that `tagbox card` edited. It hands over to a unit, since only a
# unit is run again after a pulled plug.
set -euo pipefail
HERE=$(dirname "$0")
# shellcheck source=systemd/files.sh
source "$HERE/files.sh"

put "$UNITS/tagbox-setup.service" 644 "$(<"$HERE/tagbox-setup.service")"
systemctl enable tagbox-setup.service
# With no user on the card, this wizard would take the screen and wait for a keyboard.
if [[ ! -e $BOOT/userconf && ! -e $BOOT/userconf.txt ]]; then
    systemctl disable --now userconfig.service 2>/dev/null || true
fi
sync

# Under Imager's firstrun.sh there is nothing to tidy, and the Pi is about to restart.
if grep -q 'systemd\.run=[^ ]*/hook\.sh' "$BOOT/cmdline.txt"; then
    words='run=[^ ]*|run_(success|failure)_action=none|unit=multi-user\.target'
    words+='|wants=kernel-command-line\.service'
    put "$BOOT/cmdline.txt" - "$(sed -E "s/ systemd\.($words)//g" "$BOOT/cmdline.txt")"
    systemctl --no-block start tagbox-setup.service
fi
