# shellcheck shell=sh disable=SC1090,SC1091,SC2034,SC2154
# One job: its folder, and the loop that reports on its script.
#
# The disk may be full or read-only at any time. A failed `: >file` would end the shell, so it is `true >file` here.

open_job() {
    id=$1
    job=$home/jobs/$id
    family=' ' survivors='' is_stale=''
}

# It is false of a folder that is half removed, so that the daemons of a script that has ended are safe.
is_running() {
    [ -s "$1/script" ] && [ ! -e "$1/exited" ]
}

# Wakes the reader of a named pipe. Opening it for reading too means that this never waits for one.
wake() {
    [ -p "$1" ] && echo 1<>"$1"
}

# Adds a mark to the script's output. That pipe may be full, so the caller does not wait.
add_mark() {
    [ -p "$job/output" ] || return 0
    printf '\0%s %s\n' "$id" "$*" 1<>"$job/output" 3>&- 4>&- &
}

# Sets `cause` to the system's words for why this folder cannot be written, or to nothing if it can.
find_write_error() {
    cause=$(
        export LC_ALL=C
        { mkdir "$1/.probe.$$" && dd if=/dev/zero of="$1/.probe.$$/data" bs=65536 count=4; } 2>&1 | grep ': ' | head -n 1
        rm -rf "$1/.probe.$$"
    )
    cause=${cause##*: }
}

# Ends a job that cannot go on, and sets `failure` to the body of a `broken` request. None of it needs the disk.
describe_failure() {
    cause=$1
    [ -n "$cause" ] || find_write_error "$home/jobs"
    [ -n "$cause" ] || [ -z "$begun" ] || [ -p "$job/output" ] || cause=deleted
    [ -e "$job/exited" ] || end_family
    failure="$survivors|$cause|$home"
    note "Job $id cannot go on: $cause"
}

# give_up [CAUSE]
give_up() {
    describe_failure "$1"
    if [ -n "$address" ]; then
        printf %s "$failure" | dial "jobs/$id/0/broken" --data-binary @- --max-time 15 >/dev/null
    else
        printf '%s\n' "$failure" >&7
    fi
    close_job
    exit
}

# Sends the file `request`, and waits for `reply`. Fails if nobody wants the job any longer.
exchange() {
    if [ -n "$address" ]; then
        pause=0
        until code=$(dial "jobs/$id/$turn/$1" --data-binary "@$job/request" -o "$job/reply" -w '%{http_code}' \
            --speed-limit 1 --speed-time 60) && [ "$code" = 200 ]; do
            # 23 is curl's status for a file that it could not write.
            case $?:$code in *:401 | *:403 | *:410 | *:413) return 1 ;; 23:*) give_up ;; esac
            [ -d "$job" ] || return 1
            sleep "$pause"
            [ "$pause" -ge 3 ] || pause=$((pause + 1))
        done
    else
        echo "$turn $1" >"$job/asked" || give_up
        echo >&7
        until read -r answered <"$job/answered" && [ "$answered" = "$turn" ]; do
            [ -d "$job" ] && read -r _ <&6 || return 1
        done
    fi
    turn=$((turn + 1))
}

close_job() {
    for waiting in "$job"/wait.*; do wake "$waiting"; done
    close_rendered_downloads
    find_cgroup
    rm -rf "$job"
    release_cgroup
}

# Ends a job from another process. What a script leaves running stays, unless the script was cut short.
discard_job() {
    is_alive "$job/pid" || is_stale=yes
    ! is_running "$job" || end_family
    is_alive "$job/pid" && kill "$pid"
    is_alive "$job/relay" && [ "$pid" != $$ ] && kill "$pid"
    wake "$job/output"
    close_job
}

# Whether that job is of another execution, or an unfinished attempt at this job's task.
is_abandoned() {
    case $1 in
    "$id") return 1 ;;
    "${id%-*}"-*) is_running "$2/jobs/$1" ;;
    "${id%%-*}"-*) return 1 ;;
    esac
}

# Takes what could not be ended of abandoned jobs. A script must not run beside an earlier copy.
refuse_beside() {
    [ -n "$1" ] || return 0
    survivors=$1
    give_up earlier
}

# What an earlier execution left running ends, as it would on the machine that ran it.
end_abandoned_jobs() {
    unended=''
    for other in "$home"/jobs/*; do
        is_abandoned "${other##*/}" "$home" || continue
        unended=$unended$(open_job "${other##*/}" && discard_job && echo "$survivors")
    done
    refuse_beside "$unended"
}

# Before the agent's folder is removed. It leaves in `unended` what could not be ended.
end_jobs() {
    unended=''
    for other in "$home"/jobs/*; do
        [ -d "$other" ] && open_job "${other##*/}" && discard_job && unended=$unended$survivors
    done
    is_alive "$home/lease" && [ "$pid" != $$ ] && kill "$pid"
    remove_downloads
}

report_output() {
    dd bs=65536 count=1 <&5 >"$job/chunk" 2>/dev/null 5>&- 6>&- 7>&- || give_up
    set --
    for ready in "$job"/ready.*; do
        [ -e "$ready" ] && set -- "$@" "$job/call.${ready##*.}"
    done
    { printf '%s\0' "$home" $# && cat "$@" "$job/chunk"; } >"$job/request" || give_up
    exchange output
}

# A reply may fetch pieces, which come as further replies.
obey_reply() {
    mv -f "$job/reply" "$job/orders" || give_up
    . "$job/orders"
    [ -d "$job" ]
}

# Sets `kind` to the first request of this process, which may be taking over from one that has died.
choose_greeting() {
    kind=hello
    if [ -e "$job/boot" ]; then
        kind=rebooted
        [ ! -s "$job/boot" ] || [ "$(cat "$job/boot")" != "$(identify_boot)" ] || exit
    elif [ -e "$job/begun" ]; then
        kind=vanished is_stale=yes
        ! is_running "$job" || end_family
        [ -z "$survivors" ] || give_up vanished
    else
        end_abandoned_jobs
    fi
}

run_job() {
    open_job "$1"
    exec 5<>"$job/output" 6<>"$job/bell" 7<>"$job/relay-bell"
    turn=0 finished='' begun=''
    choose_greeting
    # The process's number tells a second hello from a repeat of the first.
    printf '%s\0%s' "$home" $$ >"$job/request" || give_up
    # The first reply holds the script's inputs, which need not stay on the disk.
    exchange "$kind" && obey_reply && true >"$job/orders" &&
        while [ -z "$finished" ] && report_output && obey_reply; do :; done
    [ -z "$begun" ] || [ -e "$job/exited" ] || end_family
    # A daemon that the script left may go on writing.
    [ -p "$job/output" ] && exec <"$job/output"
    exec 5>&- 6>&- 7>&-
    close_job
    note "Job $id has ended."
    # At shutdown the daemons need their output read until they have stopped.
    trap '' TERM
    cd / && exec cat >/dev/null 2>&1
}

# Makes sure that the job is being reported on. The folder is what keeps its script from running twice.
keep_job() {
    if [ -d "$job" ]; then
        if is_alive "$job/pid"; then
            [ -n "$address" ] || wake "$job/relay-bell"
            return 0
        fi
    else
        mkdir "$job" && mkfifo "$job/output" "$job/bell" "$job/relay-bell" || return
    fi
    true >"$job/asked" && true >"$job/answered" || return
    detach job "$id"
    echo $! >"$job/pid"
}

stop_job() {
    [ ! -e "$job/stopping" ] || return 0
    true >"$job/stopping"
    (
        note "Job $id is being stopped."
        end_family
        add_mark stopped "$survivors"
    ) </dev/null >/dev/null 2>&1 3>&- 4>&- &
}

# A relay finds these two by itself. A job may be missing because it has just ended, so that stops nothing.
report_missing() {
    [ -z "$address" ] || dial "jobs/$id/0/missing" --data '' --max-time 15 </dev/null >/dev/null &
}

report_failure() {
    [ -z "$address" ] || (is_stale=yes && give_up "$1") </dev/null &
}

obey() {
    open_job "$2"
    case $1 in
    run)
        # A runner that takes over must hear from the job, though its script may be silent.
        [ ! -e "$job/begun" ] || ! is_alive "$job/pid" || add_mark running
        keep_job || report_failure
        ;;
    check) if [ -d "$job" ]; then keep_job || report_failure; else report_missing; fi ;;
    stop) if [ -d "$job" ]; then stop_job && keep_job; else report_failure deleted; fi ;;
    esac
    return 0
}
