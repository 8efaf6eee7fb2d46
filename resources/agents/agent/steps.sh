# shellcheck shell=sh disable=SC2034,SC2154
# The functions that a reply to a job is written in. Others are in downloads.sh and transient.sh.

# A script must not start, or get an answer, from a file that was cut short. Other files fail only their `ctx` call.
fail_to_write() {
    case $file in "$job"/*) give_up ;; esac
    return 1
}

print_bytes() {
    # shellcheck disable=SC2059
    for bytes; do printf -- "$bytes" || return 1; done
}

# put FILE BYTES..., each in the notation of printf
put() {
    file=$1
    shift
    [ -d "${file%/*}/" ] || mkdir -p "${file%/*}" || fail_to_write || return
    print_bytes "$@" >"$file" || fail_to_write
}

# fetch FILE NAME PIECES SIZE, for what is too large to come inside a reply
fetch() {
    put "$1" || return 1
    piece=0
    while [ "$piece" -lt "$3" ]; do
        echo "$2 $piece" >"$job/request" || give_up
        exchange piece && cat "$job/reply" >>"$1" || fail_to_write || return
        piece=$((piece + 1))
    done
    [ $(($(wc -c <"$1"))) -eq "$4" ] || fail_to_write
}

# explain CALL FILE adds to a call's answer why that file could not be written.
explain() {
    folder=$2
    until [ -d "$folder/" ]; do folder=${folder%/*}; done
    find_write_error "$folder/."
    [ -z "$cause" ] || printf ' (%s)' "$cause" >>"$job/answer.$1"
}

# answer CALL STATUS, once its text is in place
answer() {
    rm -f "$job/ready.$1" "$job/call.$1"
    [ -p "$job/wait.$1" ] && echo "$2" 1<>"$job/wait.$1"
}

begin() {
    [ -e "$job/begun" ] || [ -e "$job/stopping" ] && return
    true >"$job/begun" || give_up
    begun=yes
    (
        (
            start_family
            # shellcheck disable=SC2086
            apart $signal_reset /bin/sh "$job/run" 2>&1
        ) &
        echo $! >"$job/script"
        wait $!
        status=$?
        echo $! >"$job/exited"
        true >"$job/script"
        printf '\0%s exit %s\n' "$id" "$status"
    ) >"$job/output" 2>/dev/null 5>&- 6>&- 7>&- &
}

# A container may share its kernel's number with the host, so the time at which init began is added.
identify_boot() {
    {
        cat /proc/sys/kernel/random/boot_id || sysctl -n kern.boottime
        sed 's/.*) //' /proc/1/stat | cut -d ' ' -f 20
    } 2>/dev/null
}

# reboot_host [COMMAND]. The job's next process says `rebooted`.
reboot_host() {
    identify_boot >"$job/boot"
    [ "$(cat "$job/boot")" = "$(identify_boot)" ] || give_up
    find_cgroup
    release_cgroup
    note "Job $id reboots the host."
    (
        PATH=$PATH:/usr/sbin:/sbin
        if [ -n "$1" ]; then (eval "$1"); elif [ "$(id -u)" = 0 ]; then reboot; else sudo -n reboot; fi
        status=$?
        # The shutdown itself may end the command with a signal.
        [ "$status" = 0 ] || [ "$status" -gt 128 ] || printf '\0%s unbooted %s\n' "$id" "$status"
    ) >"$job/output" 2>&1 5>&- 6>&- 7>&- &
}

finish() {
    finished=1
}
