# shellcheck shell=sh
# The steps of installing agent.sh. The installer sets home, owner, name and service, and calls them.
#
# shellcheck disable=SC2154,SC2016

# Root neither writes nor runs anything in a folder that the agent's user can change.
as_owner() {
    if [ -n "$owner" ]; then su -s /bin/sh -c 'exec "$0" "$@"' -- "$owner" "$@"; else "$@"; fi
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

make_home() {
    case $owner:$home in
    :* | *:"$base"/*) ;;
    *) mkdir -p "$home" && chown -h "$owner" "$home" ;;
    esac
    as_owner /bin/sh -ec 'mkdir -p "$0"
        if [ -h "$0" ] || [ ! -O "$0" ]; then echo "$0 belongs to someone else." >&2; exit 1; fi
        chmod 700 "$0"
        mkdir -p "$0/bin" "$0/jobs" "$0/work"' "$home"
}

# It is renamed into place, since an agent may be reading the old one.
put() {
    as_owner /bin/sh -c 'cat >"$0.$$" && { [ -z "$1" ] || chmod "$1" "$0.$$"; } && mv -f "$0.$$" "$0"' "$home/$1" "$2"
}

# What is started with & ignores interrupts, and only this can undo that for a script.
signal_reset() {
    if env --default-signal true 2>/dev/null; then echo 'env --default-signal'; fi
}

unit() {
    cat <<EOF
[Unit]
Description=Cyanotype agent
ConditionPathExists=$(printf %s "$home" | sed 's/%/%%/g')/agent.sh

[Service]
ExecStart=/bin/sh "$(printf %s "$home" | sed 's/[\\"]/\\&/g; s/[%$]/&&/g')/agent.sh" serve
$2
Restart=on-failure
RestartSec=2
# What operations have started outlives the agent.
KillMode=process

[Install]
WantedBy=$1
EOF
}

start_system_service() {
    file=/etc/systemd/system/cyanotype-$name.service
    unit multi-user.target "User=${owner:-$(id -un)}" | as_root tee "$file" >/dev/null
    echo "system $file" | put service
    as_root systemctl daemon-reload
    as_root systemctl --quiet enable "cyanotype-$name"
    as_root systemctl start "cyanotype-$name"
    as_owner /bin/sh "$home/agent.sh" await
}

register_user_service() {
    file=${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user/cyanotype-$name.service
    mkdir -p "${file%/*}"
    unit default.target >"$file"
    echo "user $file" | put service
    systemctl --user daemon-reload
    systemctl --user --quiet enable "cyanotype-$name"
}

start_agent() {
    printf '%s ' "${CYANO_MACHINE:+label:$CYANO_MACHINE}" | put label
    as_owner /bin/sh "$home/agent.sh" prepare
    case $service:$(id -u) in
    detach:*) ;;
    systemd:* | *:0)
        if as_root systemctl show-environment >/dev/null 2>&1; then
            start_system_service
            return
        elif [ "$service" = systemd ]; then
            echo 'process_management asks for systemd, which needs it running, and sudo without a password.' >&2
            return 1
        fi
        ;;
    *)
        # Without lingering, systemd would end it all at the last logout.
        if systemctl --user show-environment && loginctl --no-ask-password enable-linger; then
            register_user_service 2>&3
        fi 3>&2 >/dev/null 2>&1
        ;;
    esac
    as_owner /bin/sh "$home/agent.sh" start
}
