# shellcheck shell=bash disable=SC2034
# Telling people what is going on while tagbox itself is not running: on the TV, and on the card.

CONSOLE=8 # one that neither systemd nor a login writes on
SCREEN=$ROOT/dev/tty$CONSOLE
READING_S=20

# show HEADING [PARAGRAPH...]. The margins keep it clear of the edges that a TV cuts off.
show() {
    local paragraph
    setfont -C "$SCREEN" Lat15-TerminusBold32x16 2>/dev/null || true
    {
        printf '\e[?25l\e[0m\e[H\e[2J\n\n    \e[1;33m%s\e[0;97m\n' "$1"
        for paragraph in "${@:2}"; do
            [[ -z $paragraph ]] || printf '\n%s\n' "$paragraph" | fold -sw 56 | sed 's/^/    /'
        done
    } >"$SCREEN" || true
    dmesg --console-level 1 || true # the kernel writes on whichever console is on show
    timeout 5 chvt "$CONSOLE" || true
}

# Leave the screen up for long enough to be read, and then blank it.
let_them_read() {
    sleep "$READING_S"
    show ''
}

# report SENTENCE ADVICE DETAILS
report() {
    put "$REPORT" - "$(printf '%s\n\n' "$1" "$2" "The details, for a bug report:" "$3")" || true
}

WHERE_TO_READ='To see why, put the card in a computer and open tagbox/report.txt.'
