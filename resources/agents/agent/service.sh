# shellcheck shell=sh disable=SC2034,SC2154
# The resident process: starting, stopping and removing it, and the service that runs it.

# The unit starts the agent again after every exit status but this one, at which it deletes itself.
removed_status=76

# Sets `scope` to system, user or none, and `unit` to the unit's file.
read_service() {
    [ -s "$home/service" ] && read -r scope unit <"$home/service" && return
    scope=none unit=''
    return 1
}

# Runs a command with the rights of the service that the installer made, if it made one.
as_manager() {
    read_service || return 1
    if [ "$scope" = user ] || [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi >/dev/null 2>>"$home/log"
}

manage() {
    read_service && as_manager systemctl "--$scope" "$@"
}

# is_in_unit PID
is_in_unit() {
    grep -qsF "/cyanotype-$name.service" "/proc/$1/cgroup"
}

# --- The resident process ---

serve() {
    if is_alive "$home/pid" && [ "$pid" != $$ ]; then
        # The unit's own process takes the place of any other.
        is_in_unit $$ || exit
        end_resident
    fi
    cd "$home" || exit
    find_new_groups
    [ -n "$new_groups" ] || reside
    # sg stays as the parent, and passes on neither signals nor the exit status.
    trap 'end_resident; exit 0' TERM INT
    # shellcheck disable=SC2086
    /bin/sh "$home/agent.sh" join_groups $new_groups "$(id -g)" &
    wait $!
    [ -e "$unit" ] && exit 1
    exit "$removed_status"
}

# Only root can give a process its user's groups anew. Where the agent is not started by root, sg adds them.
find_new_groups() {
    new_groups=''
    read_service
    held=" $(id -G) "
    for group in $(id -G "$(id -un)"); do
        case $held in *" $group "*) continue ;; esac
        sg "$(group_name "$group")" -c true </dev/null && new_groups="$new_groups $group"
    done
} 2>/dev/null

group_name() {
    getent group "$1" | cut -d: -f1
}

# join_groups ID..., of which the last becomes the primary group
join_groups() {
    unset CYANO_AGENT
    [ $# -gt 0 ] || reside
    group=$(group_name "$1")
    shift
    CYANO_AGENT=$home/agent.sh exec sg "$group" -c "exec /bin/sh \"\$CYANO_AGENT\" join_groups $*"
}

reside() {
    poller=''
    exec 2>>"$home/log"
    trap 'stop_dialling; exit 0' TERM INT
    trap 'stop_dialling; exit "$removed_status"' USR1
    [ -p "$home/control" ] && [ -z "$address" ] || { rm -f "$home/control" && mkfifo "$home/control"; } || exit
    [ -n "$address" ] || exec 3<>"$home/control"
    # On a full disk, rewriting a file in place still works.
    printf '%-10s\n' $$ 1<>"$home/pid"
    note "Started as $(id)."
    if [ -n "$address" ]; then
        keep_dialling
    else
        while read -r verb subject <&3; do obey "$verb" "$subject"; done
    fi
    exit 1
}

# For the resident process. One that systemd starts anew has its user's present groups and limits.
restart_self() {
    is_in_unit $$ || become_new
    stop_dialling
    exit 1
}

# end_resident [SIGNAL]
end_resident() {
    is_alive "$home/pid" && [ "$pid" != $$ ] || return 0
    ending=$pid
    kill -s "${1:-TERM}" "$ending"
    tries=0
    while is_alive "$home/pid" && [ "$pid" = "$ending" ]; do
        [ $((tries += 1)) -le 100 ] || kill -s KILL "$ending"
        nap
    done
}

# --- Starting and stopping ---

# Whether systemd is about to start the agent unasked, which serves a user who may not ask.
is_unit_running() {
    read_service || return 1
    case $(systemctl "--$scope" is-active "cyanotype-$name" 2>/dev/null) in active | *activating) return 0 ;; esac
    return 1
}

start() {
    is_alive "$home/pid" && return
    manage start "cyanotype-$name" || is_unit_running || detach serve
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
    manage stop "cyanotype-$name"
    end_resident
}

# Fails, and leaves the agent running, if systemd would only start it again.
quit() {
    manage stop "cyanotype-$name" || ! is_unit_running || return 1
    end_resident
}

prepare() {
    stop
    true >>"$home/log"
    [ -z "$address" ] || prepare_dialling
}

# --- Removing ---

# Adds a line to `left`, which tells whoever asked for the removal what is still on the host.
leave_behind() {
    left="${left:-left}
$1"
}

removes_itself() {
    grep -qsx "RestartPreventExitStatus=$removed_status" "$unit"
}

remove_unit() {
    manage disable --no-reload "cyanotype-$name" && as_manager rm -f "$unit"
}

# For the installer, when the agent is to have another kind of service.
drop_service() {
    remove_unit && manage daemon-reload && rm -f "$home/service"
}

remove_service() {
    read_service || { end_resident && return; }
    if is_alive "$home/pid" && [ "$pid" = $$ ]; then
        if is_in_unit $$ && removes_itself; then
            # If systemd read its units now, this one would lose its KillMode and end what scripts left running.
            remove_unit
            farewell=$removed_status
            return
        fi
    elif ! manage stop "cyanotype-$name" && removes_itself && is_unit_running && await && is_in_unit "$pid"; then
        end_resident USR1
        return
    fi
    end_resident
    if remove_unit; then manage daemon-reload; else leave_behind "unit $unit"; fi
}

# The installer leaves the mark if it was the one to turn lingering on. The user's last agent turns it off.
end_lingering() {
    units=${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user
    [ "$scope" != user ] || units=${unit%/*}
    [ -e "$units/.cyanotype-lingers" ] || return 0
    set -- "$units"/cyanotype-*.service
    [ ! -e "$1" ] || return 0
    # The user's own services may have come to need it.
    set -- "$units"/default.target.wants/* "$units"/timers.target.wants/*
    if [ -h "$1" ] || [ -h "$2" ] || ! loginctl --no-ask-password disable-linger "$(id -un)" 2>>"$home/log"; then
        leave_behind "lingering $(id -un)"
    fi
    rm -f "$units/.cyanotype-lingers"
}

# Sets `left`, and `farewell` to the status with which the resident process is to exit.
remove() {
    end_jobs
    left='' farewell=0
    remove_service
    [ -n "$transient" ] || end_lingering
    cd / && rm -rf "$home" || return
    case $home in */.cyanotype/"$name") rmdir "${home%/*}" 2>/dev/null ;; esac
    return 0
}
