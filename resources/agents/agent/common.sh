#!/bin/sh
# Cyanotype's agent for POSIX hosts. docs/agent-protocol.md describes what it says and hears.
#
# It is joined from the files of resources/agents/agent, which share their variables. This one comes first.
#
# shellcheck disable=SC1091,SC2034,SC2154

version=2
home=${0%/*}
. "$home/settings"

# A process id may be anyone's after a reboot.
is_alive() {
    [ -s "$1" ] && read -r pid <"$1" && kill -0 "$pid" 2>/dev/null || return 1
    [ -r "/proc/$pid/cmdline" ] || return 0
    case $(tr '\0' ' ' <"/proc/$pid/cmdline") in *"$home/agent.sh"*) return 0 ;; esac
    return 1
}

# Starts a program in a session of its own, where the host has the means.
if command -v setsid >/dev/null; then
    apart() { exec setsid "$@"; }
else
    apart() { exec nohup "$@"; }
fi

detach() {
    apart /bin/sh "$home/agent.sh" "$@" </dev/null >/dev/null 2>>"$home/log" 3>&- 4>&- &
}

# Sleeps for a moment, or for a second where sleep counts no finer.
nap() {
    sleep 0.02 2>/dev/null || sleep 1
}

describe() {
    read_service
    printf '%s %s\t%s\t%s\t%s\n' "$version" "$(uname -srm)" "$scope" "$home" "$(id -un 2>/dev/null)"
}

# Adds a line to the log that `cyano agents logs` shows.
note() {
    { echo "$(date -u +%Y-%m-%dT%H:%M:%SZ) $*" >>"$home/log"; } 2>/dev/null
    return 0
}
