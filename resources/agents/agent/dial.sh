# shellcheck shell=sh disable=SC2154
# Dialling back: enrolling with the listener and taking its orders.

dial() {
    path=$1
    shift
    curl -q -K "$home/curl" "$@" "https://$address/v1/$path"
}

# Prints `KIND=VALUE` if the file can be read.
mark() {
    value=''
    { read -r value <"$2"; } 2>/dev/null
    [ -z "$value" ] || printf '%s=%s ' "$1" "$value"
}

# Bridges and the like are left out, since their addresses are often derived from what is on the disk.
network_marks() {
    links=$(PATH=$PATH:/usr/sbin:/sbin ip -o link 2>/dev/null)
    # The built-in address of a card that has been given another, as in a bond.
    real=$(echo "$links" | sed -n 's/.* permaddr \([0-9a-f:]*\).*/nic=\1/p' | tr '\n' ' ')
    # A container's link to the outside.
    virtual=$(echo "$links" | sed -n '/ master /d; s/.*@if[0-9]*: .*link.ether \([0-9a-f:]*\).*/nic=\1/p' | tr '\n' ' ')
    for card in /sys/class/net/*; do
        { read -r mac <"$card/address" && read -r origin <"$card/addr_assign_type"; } 2>/dev/null || continue
        # In a container, /sys may show the cards of the machine around it.
        case $links in '' | *" $mac "*) ;; *) continue ;; esac
        if [ -e "$card/device" ]; then
            # 0 is an address that is built in, rather than random or assigned.
            [ "$origin" != 0 ] || real="${real}nic=$mac "
        elif [ -z "$links" ] && [ ! -e "$card/master" ] && [ ${#mac} = 17 ] &&
            [ "$(cat "$card/iflink")" != "$(cat "$card/ifindex")" ]; then
            virtual="${virtual}nic=$mac "
        fi
    done
    printf %s "${real:-$virtual}"
    [ -d /sys/class/net ] || ifconfig -a 2>/dev/null | awk '$1 == "ether" { printf "nic=%s ", $2 }'
}

# What tells this machine from a copy of its disk.
machine_marks() {
    # Containers may share the kernel's boot id, but not the start time of their first process.
    boot=$(mark boot /proc/sys/kernel/random/boot_id)
    [ -z "$boot" ] || printf '%s ' "${boot% }-$(sed 's/.*) //' /proc/1/stat 2>/dev/null | cut -d ' ' -f 20)"
    mark board /sys/class/dmi/id/product_uuid
    mark cloud /run/cloud-init/.instance-id
    # One that is mounted there may be made anew at each boot.
    grep -qs ' /etc/machine-id ' /proc/self/mountinfo || mark system /etc/machine-id
    network_marks
    printf 'name=%s' "$(uname -n)"
}

# write_options ADDRESS: jobs read the file for each request, and so they follow a change of address.
write_options() {
    # The pin stands in for a certificate authority.
    options="silent
show-error
globoff
insecure
pinnedpubkey = \"sha256//$pin\"
noproxy = \"*\"
connect-timeout = 10
connect-to = \"::$1\"
header = \"Expect:\"
header = \"Authorization: Bearer $(cat "$home/credential")\"
header = \"Cyano-Machine: $(machine_marks | tr -cd 'A-Za-z0-9 =:._-')\""
    [ "$options" = "$(cat "$home/curl" 2>/dev/null)" ] && return
    (umask 077 && printf '%s\n' "$options" >"$home/curl.$$") && mv -f "$home/curl.$$" "$home/curl"
}

prepare_dialling() {
    [ -s "$home/credential" ] || od -An -N32 -tx1 /dev/urandom | tr -d ' \n' >"$home/credential"
    rm -f "$home/dials"
    write_options "$address"
}

# The listener's addresses, with commas between.
keep_addresses() {
    [ "$1" = "$(cat "$home/dials" 2>/dev/null)" ] || { echo "$1" >"$home/dials.new" && mv -f "$home/dials.new" "$home/dials"; }
}

# Sets `dialled` to the address that follows it, or to the first.
next_address() {
    addresses=$address
    [ ! -s "$home/dials" ] || read -r addresses <"$home/dials"
    addresses=",$addresses,$addresses,"
    case $addresses in *",$dialled,"*) addresses=${addresses#*",$dialled,"} ;; *) addresses=${addresses#,} ;; esac
    dialled=${addresses%%,*}
}

# It answers through a new address, so it leaves the old one only for one that it can reach.
move() {
    rest=$1,
    while [ -n "$rest" ]; do
        # curl takes the first of these options, so this one must come before the file's.
        if curl -q --connect-to "::${rest%%,*}" -K "$home/curl" --data '' --fail --max-time 5 \
            "https://$address/v1/done/$number"; then
            keep_addresses "$1"
            note "Moved to $1."
            become_new
        fi
        rest=${rest#*,}
    done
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
        :) [ -e "$home/curl" ] || { stop_dialling; exit 0; } ;;
        0:dials)
            note "Connected to $dialled."
            refusals=0
            keep_addresses "$subject"
            ;;
        0:*) obey "$verb" "$subject" ;;
        *:update) dial agent --fail --max-time 60 -o "$home/agent.new" && mv -f "$home/agent.new" "$home/agent.sh" &&
            acknowledge && become_new ;;
        *:restart) acknowledge && restart_self ;;
        *:remove) leave ;;
        *:move) move "$subject" ;;
        *:log) tail -c 60000 "$home/log" | dial "done/$number" --data-binary @- --fail --max-time 15 ;;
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
    # Once lingering is off, systemd may end the user's services at any moment.
    trap '' TERM
    options=$(cat "$home/curl")
    stop_dialling
    remove
    printf '%s\n' "$options" | curl -q -K - --data-binary "$left" --max-time 10 --retry 3 \
        "https://$address/v1/done/$number"
    exit "$farewell"
}

become_new() {
    stop_dialling
    exec /bin/sh "$home/agent.sh" serve </dev/null
}

dial_once() {
    # The marks in the old file may be those of the machine that this one was copied from.
    write_options "$dialled" || return
    [ -e "$home/booted" ] && dial booted --data '' --fail --max-time 15 && rm -f "$home/booted"
    enrol && listen
}

keep_dialling() {
    dialled='' refusals=0
    next_address
    while [ -d "$home" ]; do
        dial_once
        case $? in
        0) continue ;;
        22)
            # The first refusals after a quick reboot only ask it to wait.
            [ $((refusals += 1)) != 4 ] ||
                note "The listener refuses this machine. 'cyano agents list' says whether it is taken for a copy."
            sleep $((refusals < 4 ? 3 : 10)) &
            ;;
        *)
            next_address
            sleep 2 &
            ;;
        esac
        poller=$!
        wait "$poller"
        [ $(($(wc -c <"$home/log"))) -lt 1000000 ] || true >"$home/log"
    done
}

# For a person on the host, when the listener can no longer be reached to give the order.
redirect() {
    case $1 in '' | *[!]A-Za-z0-9.:,[-]*) echo "Usage: $0 redirect HOST:PORT" >&2 && return 2 ;; esac
    keep_addresses "$1"
}

report_boot() {
    true >"$home/booted"
    enrol 2>/dev/null
    dial booted --data '' --fail --max-time 15 && rm -f "$home/booted"
    return 0
}
