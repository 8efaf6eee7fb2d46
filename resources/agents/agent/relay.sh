# shellcheck shell=sh disable=SC2034,SC2154
# The far end of an SSH channel.

respond() {
    printf 'cyano %s %s\n' "$1" $(($(wc -c <"$2"))) && cat "$2"
}

respond_with_text() {
    printf 'cyano %s %s\n%s' "$1" $(($(printf %s "$2" | wc -c))) "$2"
}

tell_resident() {
    if [ -n "$transient" ]; then obey "$@"; else start && echo "$@" 1<>"$home/control"; fi
}

# Part of a reply may still be on its way, so the channel is of no more use.
respond_broken() {
    respond_with_text 0:broken "$failure"
    exec cat >/dev/null
}

# fail_relay [CAUSE]
fail_relay() {
    is_alive "$job/pid" || is_stale=yes
    describe_failure "$1"
    is_alive "$job/pid" && kill "$pid"
    close_job
    # With its folder gone, this is the only way to the job's process.
    { echo >&3; } 2>/dev/null
    respond_broken
}

# Hands over the reply to one turn, and waits for the request of a later one.
relay_turn() {
    if [ "$1" -ge 0 ]; then
        head -c "$2" >"$job/incoming" || fail_relay
        [ $(($(wc -c <"$job/incoming"))) -eq "$2" ] || exit
        { mv -f "$job/incoming" "$job/reply" && echo "$1" >"$job/answered"; } || fail_relay
        echo >&3
    fi
    if [ "$3" = last ]; then
        exec 3>&- 4>&-
        tries=0
        # A resumed run asks for the same job, and must not find this one on its way out.
        while [ -d "$job" ] && [ $((tries += 1)) -le 2500 ]; do sleep 0.002 2>/dev/null || break; done
        echo 'cyano ok 0'
        return
    fi
    kind=''
    until read -r turn kind <"$job/asked" && read -r answered <"$job/answered"; [ -n "$kind" ] && [ "$turn" != "$answered" ]; do
        # A job that gives up says why in the pipe, ahead of this line.
        [ -d "$job" ] || echo deleted >&4
        read -r failure <&4 || exit
        case $failure in '') ;; deleted) fail_relay deleted ;; *) respond_broken ;; esac
    done
    respond "$turn:$kind" "$job/request"
}

fail_if_unwritable() {
    find_write_error "$home/jobs"
    [ -z "$cause" ] || fail_relay "$cause"
}

attach() {
    open_job "$1"
    # Starting the resident process takes room too.
    [ -n "$transient" ] || { read -r pid <"$home/pid" && kill -0 "$pid"; } 2>/dev/null || fail_if_unwritable
    tell_resident run "$1"
    tries=0
    until [ -s "$job/pid" ]; do
        [ $((tries += 1)) -le 5000 ] || exit
        [ $((tries % 200)) != 0 ] || fail_if_unwritable
        sleep 0.002 2>/dev/null || sleep 1
    done
    # One that lost its connection would take the wake-ups that are meant for this one.
    is_alive "$job/relay" && [ "$pid" != $$ ] && kill "$pid"
    echo $$ >"$job/relay" || fail_relay
    exec 3<>"$job/bell" 4<>"$job/relay-bell"
}

relay_order() {
    facts=''
    case $verb in
    ping) is_alive "$home/pid" ;;
    start) start ;;
    quit) quit || facts=running ;;
    restart) stop && start ;;
    remove) remove ;;
    probe) ;;
    *) tell_resident "$verb" "$subject" ;;
    esac </dev/null >&2 && status=ok || status=no
    if [ "$verb" = remove ]; then facts=$left; elif [ -z "$facts" ]; then facts=$(describe); fi
    # The length is in bytes.
    (LC_ALL=C && printf 'cyano %s %s\n%s' "$status" ${#facts} "$facts")
}

# The resident process has no way to answer, and may be unable to start.
relay_job_order() {
    open_job "$subject"
    cause=''
    if [ ! -d "$job" ]; then
        [ "$verb" = stop ] || { respond_with_text ok missing; return; }
        cause=deleted
    elif [ -z "$transient" ] && ! is_alive "$home/pid"; then
        find_write_error "$home/jobs"
    fi
    [ -n "$cause" ] || { relay_order; return; }
    is_alive "$job/pid" || is_stale=yes
    describe_failure "$cause"
    respond_with_text ok "broken $failure"
}

relay() {
    while read -r verb subject number size ending; do
        renew_lease
        case $verb in
        attach) attach "$subject" && relay_turn -1 ;;
        turn) relay_turn "$number" "$size" "$ending" ;;
        check | stop) relay_job_order ;;
        log) respond_with_text ok "$(tail -c 60000 "$home/log")" ;;
        *) relay_order ;;
        esac
    done
}
