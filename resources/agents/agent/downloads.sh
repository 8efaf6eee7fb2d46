# shellcheck shell=sh disable=SC2154
# Downloads that other users can read, as in `sudo -u postgres psql -f "$(ctx download-resource schema.sql)"`.
#
# Each is in a folder with a random name, inside one that nobody else can list. So only a user who is given its path
# can read it. The file `shared` names the outer folders, which go with the agent. That file may be lost, so they
# also bear the agent's name, and one that is not in /var/tmp has a link there.

is_own_folder() {
    # shellcheck disable=SC3067  # Every shell that is in use has it.
    [ -d "$1" ] && [ ! -h "$1" ] && [ -O "$1" ]
}

allows_running() {
    true >"$1/probe" && chmod u+x "$1/probe" && "$1/probe"
    set -- "$1" $?
    rm -f "$1/probe"
    return "$2"
}

make_outer_folder() {
    echo "$outer" >>"$home/shared" && mkdir -m 711 "$outer" || return
    [ -e "/var/tmp/${outer##*/}" ] || ln -s "$outer" /var/tmp 2>/dev/null
    return 0
}

# share FOLDER OUTER [rendered] [program] moves a download's folder. If that fails, it stays where it is.
share() {
    source=$1 outer=$2 reason=unwritable
    shift 2
    if is_own_folder "$outer" || make_outer_folder; then
        case $* in *rendered*) echo "$outer" >"$job/rendered" || give_up ;; esac
        case $* in *program*) allows_running "$outer" || reason=noexec ;; esac
        [ "$reason" != noexec ] && chmod -R go+rX "$source" && mv "$source" "$outer" && return
        rm -rf "${outer:?}/${source##*/}"
    fi
    add_mark unshared "$reason"
    return 1
}

# A rendered file may hold a secret, so others can read it only while its operation runs.
close_rendered_downloads() {
    [ -s "$job/rendered" ] && read -r outer <"$job/rendered" && is_own_folder "$outer" && chmod 700 "$outer"
}

remove_downloads() {
    prefix=${home##*/}
    prefix=cyanotype-${prefix##*.cyanotype-}
    for entry in /var/tmp/"$prefix".*; do
        outer=$(cd -P "$entry" 2>/dev/null && pwd)
        case ${outer##*/} in "$prefix".*) is_own_folder "$outer" && rm -rf "$outer" ;; esac
        [ ! -h "$entry" ] || rm -f "$entry" 2>/dev/null
    done
    [ -s "$home/shared" ] || return 0
    while read -r outer; do
        case $outer in */cyanotype-*) is_own_folder "$outer" && rm -rf "$outer" ;; esac
    done <"$home/shared"
    return 0
}
