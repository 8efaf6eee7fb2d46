# shellcheck shell=sh disable=SC2154
# The far end of an SSH channel.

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
