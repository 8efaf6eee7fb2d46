#!/bin/sh
# What scripts call as `ctx` on a host. It leaves its words for the job's loop in agent.sh, and waits.

job=$CYANO_JOB
if [ -z "$CYANO_CTX_WAITING" ]; then
    if [ ! -p "$job/output" ]; then
        echo 'ctx: The operation that started this script is over.' >&2
        exit 1
    fi
    # Under sudo, the agent must still be able to read it.
    umask 022
    printf '%s\0' $$ $# "$@" 2>/dev/null >"$job/call.$$" ||
        { echo "ctx: The disk that holds $job is full or cannot be written." >&2 && exit 1; }
    # An argument may be a secret, and anyone can read a command line.
    CYANO_CTX_WAITING=1 exec /bin/sh "$0"
fi

[ -p "$job/wait.$$" ] || mkfifo -m 666 "$job/wait.$$" || exit
exec 3<>"$job/wait.$$"
: >"$job/ready.$$"
# In line with the script's output, so that the log keeps their order.
printf '\0%s call %s\n' "${job##*/}" $$ 1<>"$job/output"
read -r status <&3
case $status in
o) [ ! -s "$job/answer.$$" ] || exec cat "$job/answer.$$" ;;
*)
    printf 'ctx: %s\n' "$(cat "$job/answer.$$" 2>/dev/null || echo 'The operation that started this script is over.')" >&2
    exit 1
    ;;
esac
