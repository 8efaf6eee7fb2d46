# shellcheck shell=sh disable=SC2154
# Dialling back: enrolling with the listener and taking its orders.

dial() {
    path=$1
    shift
    curl -q -K "$home/curl" "$@" "https://$address/v1/$path"
}

prepare_dialling() {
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

keep_dialling() {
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

report_boot() {
    : >"$home/booted"
    enrol 2>/dev/null
    dial booted --data '' --fail --max-time 15 && rm -f "$home/booted"
    return 0
}
