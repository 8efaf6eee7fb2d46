# shellcheck shell=sh
# The command line. This file comes last.

case $1 in
job) run_job "$2" ;;
lease) watch_lease "$2" ;;
booted) report_boot ;;
redirect) redirect "$2" ;;
serve | relay | start | stop | prepare | await | remove) "$1" ;;
*) echo "Usage: $0 start | stop | remove" >&2 && exit 2 ;;
esac
exit
