#!/bin/bash
# The Wi-Fi stage, which guest.sh sources. Three simulated radios: the box's, a phone's and a
# router's. The last two live in network namespaces, out of NetworkManager's sight.
# shellcheck disable=SC2154,SC2016,SC2143 # $python is guest.sh's, and `! grep` would not stop it

home='-"Omas Küche"; a:b\c' home_password='--it'\''s: "open"; $(x)' air=/run/wifi

soon() {
    local limit=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < limit)) || { journalctl -b -u NetworkManager -n 40 -o cat && return 1; }
        sleep 1
    done
}

hex() { printf %s "$1" | od -An -v -tx1 | tr -d ' \n'; }
radio_is() { [[ $(iw dev wlan0 info) == *"type $1"* && $(ip -4 -o address show wlan0) == *"$2"* ]]; }
on_its_own() { radio_is AP 10.42.0.1/; }
at_home() { radio_is managed 192.168.77.50/; }
no_hotspot() { [[ $(iw dev wlan0 info) != *'type AP'* ]]; }
profiles() { nmcli -g NAME connection show | grep -c '^tagbox' || true; }
phone() { CODE=$code NAME=$home ip netns exec phone "$python" tests/vm/phone.py "$@"; }
phone_reads() { [[ $(phone get "$1" /api/host/wifi 2>/dev/null) == *"$2"* ]]; }
read_codes() { read -r own own_password code < <("$python" tests/vm/phone.py codes); }

switch_off() {
    [[ -f $air/$1.pid ]] || return 0
    kill "$(<"$air/$1.pid")"
    soon test ! -e "$air/$1.pid"
}

# switch_on WHO RADIO NAME PASSWORD [SETTING]...
switch_on() {
    switch_off "$1"
    printf '%s\n' "ctrl_interface=$air/$1" 'network={' "ssid=$(hex "$3")" "psk=\"$4\"" \
        key_mgmt=WPA-PSK proto=RSN pairwise=CCMP "${@:5}" '}' >"$air/$1.conf"
    ip netns exec "$1" wpa_supplicant -B -i "$2" -c "$air/$1.conf" -P "$air/$1.pid" >/dev/null
}

router_is_up() { [[ $(ip netns exec router wpa_cli -p "$air/router" status) == *wpa_state=COMPLETED* ]]; }

router_on() {
    switch_on router wlan2 "$home" "$home_password" mode=2 frequency=2412 scan_freq=2412
    soon router_is_up
}

phone_joins() {
    switch_on phone wlan1 "$1" "$2" 'scan_freq=2412 2437'
    soon ip netns exec phone busybox udhcpc -i wlan1 -nq -t 5 -T 2 -s /root/lease 2>/dev/null
}

set_the_scene() {
    local number=1 who
    mkdir "$air"
    modprobe mac80211_hwsim radios=3
    for who in phone router; do
        ip netns add "$who"
        iw phy "$(<"/sys/class/net/wlan$number/phy80211/name")" set netns name "$who"
        ip -n "$who" link set "wlan$((number++))" up
    done
    printf '%s\n' '#!/bin/sh' '[ "$1" = bound ] || exit 0' 'ip address flush dev wlan1' \
        'ip address add "$ip/24" dev wlan1' "echo \"\$router\" >$air/gateway" >/root/lease
    chmod +x /root/lease
    ip -n router address add 192.168.77.1/24 dev wlan2
    ip netns exec router dnsmasq --port=0 --dhcp-leasefile="$air/leases" \
        --no-ping --dhcp-range=192.168.77.100,192.168.77.110 \
        --dhcp-host="$(</sys/class/net/wlan0/phy80211/macaddress),192.168.77.50"
    router_on
}

pid=$(systemctl show --value -p MainPID tagbox)
set_the_scene
sleep 30
no_hotspot
echo "ok: with phones off, there is no hotspot"

press left go left left left go go # Settings, Phones, Phone page
soon read_codes
soon on_its_own
phone_joins "$own" "$own_password"
soon phone_reads 10.42.0.1 '"phase":"hotspot"'
[[ -z $(<"$air/gateway") ]]
shot wifi-hotspot
echo "ok: with phones on, a second radio joins the box's own Wi-Fi, gets no gateway, and opens the page"

PASSWORD='not the password' phone move 10.42.0.1
soon no_hotspot
soon on_its_own
phone_joins "$own" "$own_password"
soon phone_reads 10.42.0.1 'password is probably wrong'
[[ $(profiles) == 1 ]] # the hotspot's
shot wifi-wrong-password
echo "ok: a wrong password falls back to the hotspot, says so, and leaves no profile"

PASSWORD=$home_password phone move 10.42.0.1
soon at_home
phone_joins "$home" "$home_password"
soon phone_reads 192.168.77.50 '"phase":"home"'
[[ $(nmcli -s -e no -g 802-11-wireless-security.psk connection show 'tagbox home') == "$home_password" ]]
grep -rq 'tagbox home' /etc/NetworkManager /etc/netplan
shot wifi-home
echo "ok: the phone moves the box to a home network with an awkward name and password"

press back back back
switch_off phone
switch_off router
soon on_its_own
router_on
since=$SECONDS
soon at_home
echo "ok: without home the hotspot returns, and the box is home $((SECONDS - since)) s after home is"

printf '%s\n' 'Omas K' "$home_password" 'not the password' "$own_password" >"$air/secrets"
journalctl -b -u tagbox >"$air/log"
tagbox backup "$air/backup"
tagbox report "$air/report"
[[ -z $(grep -rlFf "$air/secrets" "$air/log" /var/lib/tagbox) ]]
[[ -z $(gzip -dcf "$air/backup" "$air/report" | grep -aFf "$air/secrets") ]]
[[ -z $(journalctl -b | grep -Ff <(tail -n +2 "$air/secrets")) ]]
echo "ok: no name or password is in the box's log, data, backup or report; no password in any log"

switch_off router
soon on_its_own
[[ $(systemctl show --value -p MainPID tagbox) == "$pid" ]]
press go left left left go left go # Settings, Phones, Phone page
soon no_hotspot
echo "ok: switching phones off lowers the hotspot"
