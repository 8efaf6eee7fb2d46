# shellcheck shell=sh disable=SC2034,SC2154
# A script's family is all that it has started, wherever that has gone since and whoever it runs as.

# A daemon can leave its parent, session and environment. It keeps its limit on file locks, which Linux ignores.
make_tag() {
    digits=${id%%-*} task=${id#*-}
    tag=$((1073741824 + (0x${digits#"${digits%???????}"} * 3 + ${task%-*} * 1021 + ${task#*-}) % 1073741824))
}

# Runs in the process that becomes the script. sudo may reset the tag, but not the cgroup that a service can give it.
start_family() {
    [ -r /proc/self/limits ] || return 0
    make_tag
    # shellcheck disable=SC3045  # Shells differ in the letter.
    ulimit -S -x "$tag" || ulimit -S -w "$tag"
    while read -r line; do
        case $line in 0::*/"cyanotype-$name.service") ;; *) continue ;; esac
        cgroup=/sys/fs/cgroup${line#0::}/job-$id
        [ -w "${cgroup%/*}" ] && mkdir -p "$cgroup" && echo "$cgroup" >"$job/cgroup" && echo 0 >"$cgroup/cgroup.procs"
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
end_family() {
    {
        script='' has_no_sudo=''
        # Once the job's own process has died, the number of the script's may be anyone's.
        [ -n "$is_stale" ] || read -r script <"$job/script" || read -r script <"$job/exited"
        make_tag
        find_cgroup
        find_family || return 0
        signal_family TERM
        deadline=$(($(date +%s) + 3))
        while find_family && [ "$(date +%s)" -le "$deadline" ]; do sleep 0.1 || sleep 1; done
        deadline=$(($(date +%s) + 2))
        while [ "$family" != ' ' ] && [ "$(date +%s)" -le "$deadline" ]; do
            signal_family KILL
            sleep 0.1 || sleep 1
            find_family
        done
        count=0
        for member in $family; do
            [ $((count += 1)) -le 4 ] || { survivors="$survivors...," && break; }
            survivors="$survivors$member:$(tr -cd 'A-Za-z0-9._-' <"/proc/$member/comm"),"
        done
    } </dev/null >/dev/null 2>&1
    return 0
}
