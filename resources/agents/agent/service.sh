# shellcheck shell=sh disable=SC2034,SC2154
# The resident process: starting, stopping and removing it, and the service that runs it.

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
    keep_dialling
}

# Runs a command with the rights of the service that the installer made, if it made one.
as_manager() {
    [ -s "$home/service" ] && read -r scope unit <"$home/service" || return 1
    if [ "$scope" = user ] || [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi >/dev/null 2>>"$home/log"
}

manage() {
    [ -s "$home/service" ] && read -r scope _ <"$home/service" && as_manager systemctl "--$scope" "$@"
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
    [ -z "$address" ] || prepare_dialling
}

remove() {
    end_jobs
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
