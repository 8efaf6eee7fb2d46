# shellcheck shell=sh disable=SC2154
# The command line. This file comes last.

case $1 in
job) run_job "$2" ;;
lease) watch_lease "$2" ;;
booted) report_boot ;;
redirect) redirect "$2" ;;
serve | relay | start | stop | prepare | await | drop_service) "$1" ;;
join_groups) "$@" ;;
remove) remove && { [ -z "$left" ] || printf 'Still on this host:\n%s\n' "${left#left?}"; } ;;
*) echo "Usage: $0 start | stop | remove" >&2 && exit 2 ;;
esac
exit
