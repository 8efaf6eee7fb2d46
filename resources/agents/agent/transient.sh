# shellcheck shell=sh disable=SC2030,SC2031,SC2154
# An agent that serves one script, as Fabric's do. Nobody may come back to remove it, so it sees to that itself.

# claim DEPLOYMENT SECONDS, a step of the first reply. It ends what abandoned runs of the deployment left beside it.
claim() {
    echo "$1" >"$home/deployment" || give_up
    detach lease "$2" 5>&- 6>&- 7>&-
    echo $! >"$home/lease" || give_up
    beside=''
    for folder in "${home%/*}"/.cyanotype-*; do
        if is_own_folder "$folder" && [ -s "$folder/deployment" ] && read -r theirs <"$folder/deployment" &&
            [ "$theirs" = "$1" ] && is_abandoned "${folder##*/.cyanotype-}" "$folder"; then
            beside=$beside$(home=$folder && end_jobs && rm -rf "$home" && echo "$unended")
        fi
    done
    refuse_beside "$beside"
}

renew_lease() {
    [ -z "$transient" ] || [ ! -d "$home" ] || true >"$home/wanted"
}

# Removes the agent, and ends its script, once no runner has spoken for that many seconds.
watch_lease() {
    trap 'kill $! 2>/dev/null; exit' TERM
    idle=0
    while [ "$idle" -lt "$1" ]; do
        sleep 2 &
        wait $!
        [ -d "$home" ] || exit
        idle=$((idle + 2))
        [ ! -e "$home/wanted" ] || { rm -f "$home/wanted" && idle=0; }
    done
    remove
}
