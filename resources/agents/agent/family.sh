# shellcheck shell=sh disable=SC2034,SC2154
# A script's family is all that it has started, wherever that has gone since and whoever it runs as.

# A daemon can leave its parent, session and environment. It keeps its limit on file locks, which Linux ignores.
make_tag() {
    digits=${id%%-*} task=${id#*-}
    tag=$((1073741824 + (0x${digits#"${digits%???????}"} * 3 + ${task%-*} * 1021 + ${task#*-}) % 1073741824))
    # A login, as by `su -`, resets that limit and the cgroup too, but not how many nanoseconds a timer may be late.
    # The usual figure is 50,000. Only root can read another process's.
    slack=$((50001 + tag % 49999))
}

# Runs in the process that becomes the script. sudo may reset the tag, but not the cgroup that a service can give it.
start_family() {
    [ -r /proc/self/limits ] || return 0
    make_tag
    # shellcheck disable=SC3045  # Shells differ in the letter.
    ulimit -S -x "$tag" || ulimit -S -w "$tag"
    echo "$slack" >/proc/self/timerslack_ns
    read -r line </proc/self/stat
    # shellcheck disable=SC2086
    set -- ${line##*) }
    echo "${20}" >"$job/since"
    while read -r line; do
        case $line in 0::*/"cyanotype-$name.service") ;; *) continue ;; esac
        cgroup=/sys/fs/cgroup${line#0::}/job-$id
        [ -w "${cgroup%/*}" ] && echo "$cgroup" >"$job/cgroup" && mkdir -p "$cgroup" && echo 0 >"$cgroup/cgroup.procs"
    done </proc/self/cgroup
}

find_cgroup() {
    [ -s "$job/cgroup" ] && read -r cgroup <"$job/cgroup" && [ -d "$cgroup" ] || cgroup=''
}

# The daemons that stay go back to the service's own cgroup.
release_cgroup() {
    [ -n "$cgroup" ] || return 0
    for _ in 1 2 3; do
        while read -r member; do echo "$member" >"${cgroup%/*}/cgroup.procs"; done <"$cgroup/cgroup.procs"
        rmdir "$cgroup" && break
    done 2>/dev/null
    return 0
}

# Sets `family` to those that still run of: its earlier members, the script's session and cgroup, what has the job's
# tag or variable, and the descendants of all these.
find_family() {
    known="$family$script " before=''
    for entry in $(
        grep -lsF "CYANO_JOB=$job" /proc/[0-9]*/environ
        grep -ls "^Max file locks  *$tag " /proc/[0-9]*/limits
    ); do
        entry=${entry#/proc/}
        known="$known${entry%/*} "
    done
    while [ "$before" != "$known" ]; do
        before=$known family=' '
        for entry in /proc/[0-9]*/stat; do
            read -r line <"$entry" || continue
            # After the name in brackets come the state, the parent, the group and the session.
            # shellcheck disable=SC2086
            set -- ${line##*) }
            member=${line%% *}
            [ "$member" != $$ ] || continue
            case $known in *" $member "*) ;; *" $2 "* | *" $4 "*) known="$known$member " ;; *) continue ;; esac
            [ "$1" = Z ] || family="$family$member "
        done
    done
    [ -z "$cgroup" ] || while read -r member; do
        case $family in *" $member "*) ;; *) family="$family$member " ;; esac
    done <"$cgroup/cgroup.procs"
    # Where other users' processes cannot be listed, the script's group stands for them.
    if [ -n "$script" ] && [ ! -r /proc/1/stat ]; then
        case $(LC_ALL=C kill -s 0 -- "-$script" 2>&1) in '' | *permitted*) family="$family-$script " ;; esac
    fi
    [ "$family" != ' ' ]
}

# Sets `suspects` to what has begun in a login session since the script did, and is either in a session that su, sudo
# or runuser opened, or is another user's daemon. The former are also in `switched`.
find_suspects() {
    suspects='' switched=' '
    read -r since <"$job/since" || since=0
    # shellcheck disable=SC2013  # The paths have no spaces.
    for entry in $(grep -ls '/session-.*\.scope$' /proc/[0-9]*/cgroup); do
        read -r line <"${entry%/*}/stat" || continue
        member=${line%% *}
        # shellcheck disable=SC2086
        set -- ${line##*) }
        case $family in *" $member "*) continue ;; esac
        if [ "$1" = Z ] || [ "${20}" -lt "$since" ]; then continue; fi
        session=$(sed -n 's|.*/session-\(.*\)\.scope$|\1|p' "$entry" | head -n 1)
        # shellcheck disable=SC3067
        if grep -qsE '^SERVICE=(su|runuser)' "/run/systemd/sessions/$session"; then
            switched="$switched$member "
        elif [ "$2" != 1 ] || [ -O "/proc/$member" ]; then
            continue
        fi
        suspects="$suspects $member"
    done
}

# Adds to `family` the suspects that have the job's timer slack. Sets `doubtful` to those that su and the like have
# started, and whose slack cannot be read.
adopt_suspects() {
    doubtful='' slacks=''
    find_suspects
    [ -n "$suspects" ] || return 0
    reading="for pid in$suspects; do read -r slack </proc/\$pid/timerslack_ns && printf ' %s=%s ' \$pid \$slack; done; true"
    if [ "$(id -u)" = 0 ]; then
        slacks=$(/bin/sh -c "$reading")
    elif [ -z "$has_no_sudo" ]; then
        slacks=$(sudo -n /bin/sh -c "$reading") || has_no_sudo=yes
    fi
    for member in $suspects; do
        case $slacks in
        *" $member=$slack "*) family="$family$member " ;;
        *" $member="*) ;;
        *) case $switched in *" $member "*) [ -n "$is_stale" ] || doubtful="$doubtful ?$member" ;; esac ;;
        esac
    done
}

signal_family() {
    # The group gets it at once, so that the script cannot go on to its next command when a child ends.
    [ -z "$script" ] || kill -s "$1" -- "-$script"
    [ "$1" != KILL ] || [ -z "$cgroup" ] || echo 1 >"$cgroup/cgroup.kill"
    refused=''
    for member in $family; do
        line='' signal=$1
        read -r line <"/proc/$member/stat"
        line=${line##*) ? }
        line=${line#* }
        [ -z "$script" ] || [ "${line%% *}" != "$script" ] || signal=0
        case $(LC_ALL=C kill -s "$signal" -- "$member" 2>&1) in *permitted*) refused="$refused $member" ;; esac
    done
    # What sudo started, sudo can end. A refusal is not repeated, since the host may report each one.
    [ -z "$refused" ] || [ -n "$has_no_sudo" ] ||
        sudo -n /bin/sh -c "kill -s $1 --$refused; true" || has_no_sudo=yes
}

# Asks them to end, insists after 3 seconds, and adds to `survivors` the first few that are left, as `NUMBER:NAME,`.
# A `?` stands before one that may not be the script's.
end_family() {
    {
        script='' has_no_sudo=''
        # Once the job's own process has died, the number of the script's may be anyone's.
        [ -n "$is_stale" ] || read -r script <"$job/script" || read -r script <"$job/exited"
        make_tag
        find_cgroup
        find_family
        adopt_suspects
        ! find_family || signal_family TERM
        deadline=$(($(date +%s) + 3))
        while find_family && [ "$(date +%s)" -le "$deadline" ]; do sleep 0.1 || sleep 1; done
        adopt_suspects
        deadline=$(($(date +%s) + 2))
        while [ "$family" != ' ' ] && [ "$(date +%s)" -le "$deadline" ]; do
            signal_family KILL
            sleep 0.1 || sleep 1
            find_family
        done
        count=0
        set -f
        for member in $family $doubtful; do
            [ -d "/proc/${member#\?}" ] || [ "$member" = "${member#\?}" ] || continue
            [ $((count += 1)) -le 4 ] || { survivors="$survivors...," && break; }
            survivors="$survivors$member:$(tr -cd 'A-Za-z0-9._-' <"/proc/${member#\?}/comm"),"
        done
        set +f
    } </dev/null >/dev/null 2>&1
    return 0
}
