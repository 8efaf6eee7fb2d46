# shellcheck shell=sh
# The steps of installing agent.sh. The installer sets the variables that are not set here, and calls them.
#
# shellcheck disable=SC2154,SC2016

# Root neither writes nor runs anything in a folder that the agent's user can change.
as_owner() {
    if [ -n "$owner" ]; then su -s /bin/sh -c 'exec "$0" "$@"' -- "$owner" "$@"; else "$@"; fi
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

# Nobody reads the output of user data, so the listener is told too.
give_up() {
    echo "$1" >&2
    if [ -n "$failure_url" ]; then
        curl -qsgk --noproxy '*' --max-time 15 --pinnedpubkey "sha256//$pin" --data-binary "$1" "$failure_url" || true
    fi >/dev/null 2>&1
    exit 1
}

# --- What is there already ---

# check_machine URL. If the listener cannot be asked now, it still refuses another machine's enrolment.
check_machine() {
    said=$(curl -qsgk --noproxy '*' --max-time 15 --pinnedpubkey "sha256//$pin" \
        -H "Cyano-Machine: $(read_marks | tr -cd 'A-Za-z0-9 =:._-')" "$1") || true
    [ -z "$said" ] || give_up "$said"
}

# A unit names its user even where the deployment has none on record.
check_unit() {
    file=/etc/systemd/system/cyanotype-$name.service
    was=$(sed -n 's/^User=//p' "$file" 2>/dev/null) || return 0
    now=${owner:-$(id -un)}
    [ -z "$was" ] || [ "$was" = "$now" ] ||
        give_up "The agent was installed as $was, with the unit $file, and this login is $now. Log in as $was."
}

# --- The agent's folder ---

# Takes what the failed command said.
refuse_folder() {
    advice='Set agent_config.extra.basedir to another folder.'
    [ -z "$transient" ] || advice=''
    case $1 in
    *'No space left'* | *'uota exceeded'*) give_up "The disk that holds $home is full. Make room there. $advice" ;;
    esac
    give_up "The agent cannot be put in $home ($1). $advice"
}

make_home() {
    case $owner:$home in
    :* | *:"$base"/*) ;;
    *) said=$(export LC_ALL=C && mkdir -p "$home" 2>&1 && chown -h "$owner" "$home" 2>&1) || refuse_folder "$said" ;;
    esac
    said=$(as_owner env LC_ALL=C /bin/sh -ec 'mkdir -p "$0"
        if [ -h "$0" ] || [ ! -O "$0" ]; then echo "it belongs to someone else"; exit 1; fi
        chmod 700 "$0"
        mkdir -p "$0/bin" "$0/jobs" "$0/work"' "$home" 2>&1) || refuse_folder "$said"
    [ -n "$transient" ] || try_home
}

# Writes a program that is larger than the agent, and runs it. A new folder that will not do is removed again.
try_home() {
    said=$(as_owner env LC_ALL=C /bin/sh -c 'trial=$0/trial.$$
        if ! { printf "#!/bin/sh\nexit 0\n%200000s" "" | cat >"$trial" && chmod 700 "$trial"; }; then status=1
        elif "$trial"; then status=0
        else status=126; fi
        rm -f "$trial"
        [ $status = 0 ] || [ -e "$0/agent.sh" ] || rmdir "$0/bin" "$0/jobs" "$0/work" "$0" 2>/dev/null
        exit $status' "$home" 2>&1) && return
    [ $? = 126 ] || refuse_folder "$said"
    give_up "Programs may not run in $home, as on a file system that is mounted noexec. \
Set agent_config.extra.basedir to a folder where they may."
}

# It is renamed into place, since an agent may be reading the old one.
put() {
    said=$(as_owner env LC_ALL=C /bin/sh -c \
        'cat >"$0.$$" && { [ -z "$1" ] || chmod "$1" "$0.$$"; } && mv -f "$0.$$" "$0"' "$home/$1" "$2" 2>&1) ||
        refuse_folder "$said"
}

# What is started with & ignores interrupts, and only this can undo that for a script.
signal_reset() {
    if env --default-signal true 2>/dev/null; then echo 'env --default-signal'; fi
}

# --- The service ---

# Quotes the input as one word of a unit's command line.
unit_word() {
    printf '"%s"' "$(sed 's/[\\"]/\\&/g; s/[%$]/&&/g' | tr '\n' ' ')"
}

# What systemd runs each time that the agent has ended, with the scope, the unit's name and its file. For a system unit
# root runs it, so it stands in the unit and not in the agent's folder. Its lines are joined.
#
# An agent that has been removed has the unit deleted. At shutdown, what scripts left running gets 80 s to stop.
after_stop() {
    cat <<'EOF'
if [ "$EXIT_STATUS" = 76 ]; then exec systemd-run "$0" --quiet --no-block /bin/sh -c
"systemctl $0 stop $1; systemctl $0 disable --no-reload $1; rm -f \"\$0\"; systemctl $0 daemon-reload" "$2"; fi;
[ "$(systemctl "$0" is-system-running)" = stopping ] || exit 0;
signal=TERM round=0;
while [ $((round += 1)) -le 401 ]; do
found=;
for entry in $(grep -lsF "/$1" /proc/[0-9]*/cgroup); do
entry=${entry%/*}; [ "${entry##*/}" != $$ ] && kill -s $signal "${entry##*/}" 2>/dev/null && found=yes; done;
[ -n "$found" ] || break;
sleep 0.2;
if [ $round = 400 ]; then signal=KILL; else signal=0; fi;
done
EOF
}

# unit SCOPE, for the path in `file`
unit() {
    target=default.target privileged=''
    printf '[Unit]\nDescription=Cyanotype agent\nStartLimitIntervalSec=0\n'
    if [ "$1" = system ]; then
        target=multi-user.target privileged=+
        cat <<EOF
After=network.target remote-fs.target nss-user-lookup.target
RequiresMountsFor="$(as_owner /bin/sh -c 'cd "$0" && pwd -P' "$home" | sed 's/[\\"]/\\&/g; s/%/%%/g')"

[Service]
User=${owner:-$(id -un)}
EnvironmentFile=-/etc/environment
EOF
    else
        printf '\n[Service]\n'
    fi
    cat <<EOF
# The folder may be on a disk that is mounted later.
ExecStart=/bin/sh -c 'until [ -e "\$\$0" ]; do sleep 2; done; exec /bin/sh "\$\$0" serve' \
$(printf %s "$home/agent.sh" | unit_word)
ExecStopPost=$privileged/bin/sh -c $(after_stop | unit_word) --$1 %n $(printf %s "$file" | unit_word)
Restart=always
RestartSec=1
RestartPreventExitStatus=76
SuccessExitStatus=76
TimeoutStopSec=100
IgnoreSIGPIPE=no
# What operations have started outlives the agent.
KillMode=process
Delegate=yes
TasksMax=infinity

[Install]
WantedBy=$target
EOF
}

# Arguments are for sudo.
may_make_system_service() {
    [ -d /run/systemd/system ] || return 1
    if [ "$(id -u)" = 0 ]; then set --; else set -- sudo -n "$@"; fi
    "$@" /bin/sh -c '[ -w /etc/systemd/system ] && systemctl show-environment' >/dev/null 2>&1
}

start_system_service() {
    file=/etc/systemd/system/cyanotype-$name.service
    echo "system $file" | put service
    said=$(unit system | as_root /bin/sh -ec 'umask 022
        cat >"$0.new" || { rm -f "$0.new"; exit 1; }
        mv -f "$0.new" "$0"
        systemctl daemon-reload
        systemctl --quiet enable "${0##*/}"
        systemctl restart "${0##*/}"' "$file" 2>&1) ||
        give_up "Its service could not be made ($said). process_management: {name: detach} makes none."
    as_owner /bin/sh "$home/agent.sh" await
}

# Without lingering, systemd would end the service at the last logout. The mark tells the removal to turn it off.
linger() {
    [ "$(loginctl show-user --property=Linger "$(id -u)")" != Linger=yes ] || return 0
    loginctl --no-ask-password enable-linger && mkdir -p "$1" && true >"$1/.cyanotype-lingers"
}

register_user_service() {
    file=${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user/cyanotype-$name.service
    { [ -w "$HOME" ] && systemctl --user show-environment && linger "${file%/*}"; } >/dev/null 2>&1 || return 0
    mkdir -p "${file%/*}"
    unit user >"$file"
    echo "user $file" | put service
    systemctl --user daemon-reload
    systemctl --user --quiet enable "cyanotype-$name"
}

start_agent() {
    printf '%s ' "${CYANO_MACHINE:+label:$CYANO_MACHINE}" | put label
    as_owner /bin/sh "$home/agent.sh" prepare
    had=$(as_owner cut -d' ' -f1 "$home/service" 2>/dev/null) || had=none
    case $service:$had in
    detach:none) ;;
    detach:*) as_owner /bin/sh "$home/agent.sh" drop_service || true ;;
    systemd:*)
        may_make_system_service ||
            give_up 'process_management asks for systemd, which needs it running, and sudo without a password.'
        [ "$had" != user ] || as_owner /bin/sh "$home/agent.sh" drop_service
        start_system_service
        return
        ;;
    # Daemons may be running in it.
    *:user) [ -n "$owner" ] || register_user_service ;;
    *)
        # -k leaves aside a password that was typed a moment ago.
        if may_make_system_service -k; then
            start_system_service
            return
        elif [ "$had" = system ]; then
            # The unit has restarted the agent already, before its files were complete.
            as_owner /bin/sh "$home/agent.sh" stop
        elif [ "$(id -u)" != 0 ]; then
            register_user_service
        fi
        ;;
    esac
    as_owner /bin/sh "$home/agent.sh" start
}
