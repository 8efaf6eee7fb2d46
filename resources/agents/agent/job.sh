# shellcheck shell=sh disable=SC1090,SC1091,SC2034,SC2154
# One job: its script, and the loop that reports on it.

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

# Sets `family` to the script's session, what has the job in its environment, and the descendants of those.
find_family() {
    family=" $script " known=''
    marked=$(grep -lsF "CYANO_JOB=$job" /proc/[0-9]*/environ </dev/null)
    for entry in $marked; do
        entry=${entry#/proc/}
        family="$family${entry%/*} "
    done
    while [ "$known" != "$family" ]; do
        known=$family
        for entry in /proc/[0-9]*/stat; do
            read -r line <"$entry" || continue
            # After the name in brackets come the state, the parent, the group and the session.
            # shellcheck disable=SC2086
            set -- ${line##*) }
            case $family in *" ${line%% *} "*) ;; *" $2 "* | *" $4 "*) family="$family${line%% *} " ;; esac
        done
    done
}

signal_script() {
    {
        read -r script <"$job/script" || return
        find_family
        kill -s "$1" -- "-$script" || kill -s "$1" "$script"
        for member in $family; do
            read -r line <"/proc/$member/stat" || continue
            line=${line##*) ? }
            line=${line#* }
            # The script's own group has had the signal.
            [ "${line%% *}" = "$script" ] || [ "$member" = $$ ] || kill -s "$1" "$member"
        done
    } 2>/dev/null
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

obey() {
    case $1 in
    run) keep_job "$2" ;;
    check) [ ! -d "$home/jobs/$2" ] || keep_job "$2" ;;
    stop) open_job "$2" && stop_script ;;
    esac
}
