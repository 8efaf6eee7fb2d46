#!/bin/sh
# Cyanotype's agent for POSIX hosts. docs/agent-protocol.md describes what it says and hears.
#
# shellcheck disable=SC2317  # The replies that a job reads call some of these functions.
# shellcheck disable=SC1090,SC1091,SC2154  # The installer writes the settings.

version=1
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

dial() {
    path=$1
    shift
    curl -q -K "$home/curl" "$@" "https://$address/v1/$path"
}

# --- One job: its script, and the loop that reports on it ---

open_job() {
    id=$1
    job=$home/jobs/$id
}

# Opening for reading too means that it never waits for a reader.
ring() {
    [ -p "$1" ] && echo 1<>"$1"
}

# Sends the file `request`, and waits for `reply`. Fails if nobody wants the job any longer.
exchange() {
    if [ -n "$address" ]; then
        pause=0
        until code=$(dial "jobs/$id/$turn/$1" --data-binary "@$job/request" -o "$job/reply" -w '%{http_code}' \
            --speed-limit 1 --speed-time 60) && [ "$code" = 200 ]; do
            case $code in 401 | 403 | 410 | 413) return 1 ;; esac
            [ -d "$job" ] || return 1
            sleep "$pause"
            [ "$pause" -ge 3 ] || pause=$((pause + 1))
        done
    else
        echo "$turn $1" >"$job/asked"
        ring "$job/relay-bell"
        until read -r answered <"$job/answered" && [ "$answered" = "$turn" ]; do
            [ -d "$job" ] && read -r _ <&6 || return 1
        done
    fi
    turn=$((turn + 1))
}

# The functions from here to `finish` are what a reply is written in.

# put FILE BYTES..., each in the notation of printf
put() {
    file=$1
    shift
    [ -d "${file%/*}/" ] || mkdir -p "${file%/*}" || return 1
    # shellcheck disable=SC2059
    for bytes; do printf -- "$bytes" || return 1; done >"$file"
}

# fetch FILE NAME PIECES SIZE, for what is too large to come inside a reply
fetch() {
    put "$1" || return 1
    piece=0
    while [ "$piece" -lt "$3" ]; do
        echo "$2 $piece" >"$job/request"
        exchange piece && cat "$job/reply" >>"$1" || return 1
        piece=$((piece + 1))
    done
    [ $(($(wc -c <"$1"))) -eq "$4" ]
}

# answer CALL STATUS, once its text is in place
answer() {
    rm -f "$job/ready.$1" "$job/call.$1"
    [ -p "$job/wait.$1" ] && echo "$2" 1<>"$job/wait.$1"
}

begin() {
    [ -e "$job/begun" ] && return
    : >"$job/begun"
    (
        # shellcheck disable=SC2086
        apart $signal_reset /bin/sh "$job/run" >"$job/output" 2>&1 &
        echo $! >"$job/script"
        wait $!
        status=$?
        : >"$job/exited"
        [ -p "$job/output" ] && printf '\0%s exit %s\n' "$id" "$status" 1<>"$job/output"
    ) 2>/dev/null 5>&- 6>&- &
}

finish() {
    finished=1
}

signal_script() {
    { read -r script <"$job/script" && { kill -s "$1" -- "-$script" || kill -s "$1" "$script"; }; } 2>/dev/null
}

# Asks first, and insists when it is told again.
stop_script() {
    [ -s "$job/script" ] && [ ! -e "$job/exited" ] || return 0
    if [ -e "$job/stopping" ]; then signal_script KILL; else : >"$job/stopping" && signal_script TERM; fi
}

# What a script leaves running stays, unless the script was cut short.
kill_script() {
    if [ -e "$job/stopping" ] || [ ! -e "$job/exited" ]; then signal_script KILL; fi
}

close_job() {
    for waiting in "$job"/wait.*; do ring "$waiting"; done
    rm -rf "$job"
}

discard_job() {
    is_alive "$job/pid" && kill "$pid" && kill_script
    is_alive "$job/relay" && [ "$pid" != $$ ] && kill "$pid"
    ring "$job/output"
    close_job
}

report_output() {
    dd bs=65536 count=1 <&5 >"$job/chunk" 2>/dev/null 5>&- 6>&- || return 1
    set --
    for ready in "$job"/ready.*; do
        [ -e "$ready" ] && set -- "$@" "$job/call.${ready##*.}"
    done
    { printf '%s\0' "$home" $# && cat "$@" "$job/chunk"; } >"$job/request" && exchange output
}

# A reply may fetch pieces, which come as further replies.
obey_reply() {
    mv -f "$job/reply" "$job/orders" && . "$job/orders"
    [ -d "$job" ]
}

run_job() {
    open_job "$1"
    exec 5<>"$job/output" 6<>"$job/bell"
    turn=0 finished='' kind=hello
    [ -e "$job/begun" ] && kind=vanished
    printf '%s' "$home" >"$job/request"
    exchange "$kind" && obey_reply &&
        while [ -z "$finished" ] && report_output && obey_reply; do :; done
    [ "$kind" = hello ] && kill_script
    # A daemon that the script left may go on writing.
    [ -p "$job/output" ] && exec <"$job/output"
    exec 5>&- 6>&-
    close_job
    cd / && exec cat >/dev/null 2>&1
}

# Makes sure that the job is being reported on. The folder is what keeps its script from running twice.
keep_job() {
    open_job "$1"
    if [ -d "$job" ]; then
        is_alive "$job/pid" && ring "$job/relay-bell"
        is_alive "$job/pid" && return
    else
        # What an earlier execution left running ends, as it would on the machine that ran it.
        for other in "$home"/jobs/*; do
            case ${other##*/} in "${1%%-*}"-* | '*') ;; *) (open_job "${other##*/}" && discard_job) ;; esac
        done
        mkdir "$job" && mkfifo "$job/output" "$job/bell" || return
    fi
    : >"$job/asked" && : >"$job/answered"
    detach job "$1"
    echo $! >"$job/pid"
}

# --- The resident process ---

describe() {
    echo "$version $(uname -srm)"
}

obey() {
    case $1 in
    run) keep_job "$2" ;;
    check) [ ! -d "$home/jobs/$2" ] || keep_job "$2" ;;
    stop) open_job "$2" && stop_script ;;
    esac
}

stop_dialling() {
    [ -n "$poller" ] && kill "$poller" 2>/dev/null
    poller=''
}

enrol() {
    [ -s "$home/token" ] || return 0
    { cat "$home/token" && uname -n && cat "$home/label" && hostname -I 2>/dev/null; } |
        dial enrol --data-binary @- --fail --max-time 15 && rm -f "$home/token"
}

listen() {
    curl -q -K "$home/curl" --no-buffer --fail --fail-early --max-time 15 --no-globoff \
        -H "Cyano-Agent: $(describe)" "https://$(echo "$address" | sed 's/[][]/\\&/g')/v1/orders/[1-1000]" \
        >"$home/control" &
    poller=$!
    while read -r number verb subject; do
        case $number:$verb in
        :) ;;
        0:*) obey "$verb" "$subject" ;;
        *:update) dial agent --fail --max-time 60 -o "$home/agent.new" && mv -f "$home/agent.new" "$home/agent.sh" &&
            acknowledge && become_new ;;
        *:restart) acknowledge && become_new ;;
        *:remove) leave ;;
        *) acknowledge && obey "$verb" "$subject" ;;
        esac
    done <"$home/control"
    wait "$poller"
}

acknowledge() {
    dial "done/$number" --data '' --fail --max-time 15
}

# It answers last, so that whoever asked may count on its being gone.
leave() {
    options=$(cat "$home/curl")
    stop_dialling
    remove
    printf '%s\n' "$options" | curl -q -K - --data '' --max-time 15 "https://$address/v1/done/$number"
    exit
}

become_new() {
    stop_dialling
    exec /bin/sh "$home/agent.sh" serve </dev/null
}

serve() {
    is_alive "$home/pid" && [ "$pid" != $$ ] && exit
    cd "$home" || exit
    poller=''
    trap 'stop_dialling; exit 0' TERM INT
    [ -p "$home/control" ] && [ -z "$address" ] || { rm -f "$home/control" && mkfifo "$home/control"; } || exit
    if [ -z "$address" ]; then
        exec 3<>"$home/control"
        echo $$ >"$home/pid"
        while read -r verb subject <&3; do obey "$verb" "$subject"; done
        exit
    fi
    echo $$ >"$home/pid"
    exec 2>>"$home/log"
    while [ -d "$home" ]; do
        [ -e "$home/booted" ] && dial booted --data '' --fail --max-time 15 && rm -f "$home/booted"
        enrol && listen
        # 22 is a refusal, which is unlikely to be lifted soon.
        case $? in 0) continue ;; 22) sleep 10 & ;; *) sleep 2 & ;; esac
        poller=$!
        wait "$poller"
        [ $(($(wc -c <"$home/log"))) -lt 1000000 ] || : >"$home/log"
    done
}

# --- Starting and stopping ---

# Runs a command with the rights of the service that the installer made, if it made one.
as_manager() {
    [ -s "$home/service" ] && read -r scope unit <"$home/service" || return 1
    if [ "$scope" = user ] || [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi >/dev/null 2>>"$home/log"
}

manage() {
    [ -s "$home/service" ] && read -r scope _ <"$home/service" && as_manager systemctl "--$scope" "$@"
}

# Sleeps for a moment, or for a second where sleep counts no finer.
nap() {
    sleep 0.02 2>/dev/null || sleep 1
}

start() {
    is_alive "$home/pid" && return
    manage start "cyanotype-$name" || detach serve
    await
}

await() {
    tries=0
    until is_alive "$home/pid"; do
        [ $((tries += 1)) -le 1000 ] || { echo "The agent did not start. See $home/log." >&2 && return 1; }
        nap
    done
}

stop() {
    is_alive "$home/pid" && [ "$pid" != $$ ] || return 0
    kill "$pid"
    tries=0
    while is_alive "$home/pid"; do
        [ $((tries += 1)) -le 100 ] || kill -s KILL "$pid"
        nap
    done
}

prepare() {
    stop
    : >>"$home/log"
    if [ -n "$address" ]; then
        [ -s "$home/credential" ] || od -An -N32 -tx1 /dev/urandom | tr -d ' \n' >"$home/credential"
        # The pin stands in for a certificate authority.
        cat >"$home/curl" <<EOF
silent
show-error
globoff
insecure
pinnedpubkey = "sha256//$pin"
noproxy = "*"
connect-timeout = 10
header = "Expect:"
header = "Authorization: Bearer $(cat "$home/credential")"
EOF
    fi
}

remove() {
    for other in "$home"/jobs/*; do
        [ -d "$other" ] && open_job "${other##*/}" && discard_job
    done
    stop
    # A unit that this user may not remove stays, and does nothing without its script.
    if manage disable "cyanotype-$name"; then
        as_manager rm -f "$unit"
        manage daemon-reload
    fi
    cd / && rm -rf "$home" || return
    case $home in */.cyanotype/"$name") rmdir "${home%/*}" 2>/dev/null ;; esac
    return 0
}

# --- The far end of an SSH channel ---

respond() {
    printf 'cyano %s %s\n' "$1" $(($(wc -c <"$2"))) && cat "$2"
}

tell_resident() {
    if [ -n "$transient" ]; then obey "$@"; else start && echo "$@" 1<>"$home/control"; fi
}

# Hands over the reply to one turn, and waits for the request of a later one.
relay_turn() {
    if [ "$1" -ge 0 ]; then
        head -c "$2" >"$job/incoming" && [ $(($(wc -c <"$job/incoming"))) -eq "$2" ] || exit
        mv -f "$job/incoming" "$job/reply" && echo "$1" >"$job/answered" && ring "$job/bell"
    fi
    if [ "$3" = last ]; then
        tries=0
        while [ -d "$job" ] && [ $((tries += 1)) -le 100 ]; do sleep 0.002 2>/dev/null || break; done
        echo 'cyano ok 0'
        return
    fi
    until read -r turn kind <"$job/asked" && read -r answered <"$job/answered"; [ -n "$kind" ] && [ "$turn" != "$answered" ]; do
        [ -d "$job" ] && read -r _ <&4 || exit
    done
    respond "$turn:$kind" "$job/request"
}

attach() {
    tell_resident run "$1"
    open_job "$1"
    tries=0
    until [ -s "$job/pid" ]; do
        [ $((tries += 1)) -le 5000 ] || exit
        sleep 0.002 2>/dev/null || sleep 1
    done
    # One that lost its connection would take the rings that are meant for this one.
    is_alive "$job/relay" && [ "$pid" != $$ ] && kill "$pid"
    echo $$ >"$job/relay"
    [ -p "$job/relay-bell" ] || mkfifo "$job/relay-bell"
    exec 4<>"$job/relay-bell"
}

relay() {
    while read -r verb subject number size ending; do
        case $verb in
        attach) attach "$subject" && relay_turn -1 ;;
        turn) relay_turn "$number" "$size" "$ending" ;;
        *)
            case $verb in
            ping) is_alive "$home/pid" ;;
            start) start ;;
            quit) stop ;;
            restart) stop && start ;;
            remove) remove ;;
            *) tell_resident "$verb" "$subject" ;;
            esac </dev/null >&2 && status=ok || status=no
            facts=$(describe)
            printf 'cyano %s %s\n%s' "$status" ${#facts} "$facts"
            ;;
        esac
    done
}

report_boot() {
    : >"$home/booted"
    enrol 2>/dev/null
    dial booted --data '' --fail --max-time 15 && rm -f "$home/booted"
    return 0
}

case $1 in
job) run_job "$2" ;;
booted) report_boot ;;
serve | relay | start | stop | prepare | await | remove) "$1" ;;
*) echo "Usage: $0 start | stop | remove" >&2 && exit 2 ;;
esac
exit
