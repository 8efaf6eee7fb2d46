# shellcheck shell=sh disable=SC2016,SC2089,SC2090,SC2154
# Runs a shell script with arguments that are on no command line, where anyone could read them.
# The caller sets cyano_script, cyano_shell, and cyano_options to the commands that the `#!` line stands for.
# It may set cyano_env to an `env` command, for variables with names that a shell would drop.

cyano_exec() {
    eval "exec $cyano_env"' "$@"'
}

cyano_run() (
    cyano_count=0 cyano_list='' cyano_names=''
    for cyano_argument; do
        cyano_count=$((cyano_count + 1))
        export "CYANO_ARGUMENT_$cyano_count=$cyano_argument"
        cyano_list="$cyano_list \"\$CYANO_ARGUMENT_$cyano_count\""
        cyano_names="$cyano_names CYANO_ARGUMENT_$cyano_count"
    done
    export CYANO_START="set --$cyano_list; unset CYANO_START$cyano_names"
    # Bash reads $BASH_ENV first and then runs the script as usual, so $BASH_SOURCE and `return` tell the truth.
    exec 9<<'END'
exec 9<&-
if [ -n "$CYANO_BASH_ENV" ]; then BASH_ENV=$CYANO_BASH_ENV && . "$BASH_ENV"; else unset BASH_ENV; fi
unset CYANO_BASH_ENV
eval "$CYANO_START"
END
    if [ -r /dev/fd/9 ] && ! printenv POSIXLY_CORRECT >/dev/null 2>&1; then
        if [ "${cyano_shell##*/}" = sh ] && [ -n "$BASH_VERSION" ]; then
            cyano_shell=bash cyano_options="set -o posix; $cyano_options"
        fi
        if [ "${cyano_shell##*/}" = bash ]; then
            export CYANO_BASH_ENV="$BASH_ENV" BASH_ENV=/dev/fd/9 CYANO_START="$CYANO_START; $cyano_options"
            cyano_exec "$cyano_shell" "$cyano_script"
        fi
    fi
    CYANO_START="$CYANO_START; $cyano_options"
    exec 9<&-
    cyano_exec "$cyano_shell" -c 'eval "$CYANO_START"; eval "$(cat "$0" || echo exit 126)"' "$cyano_script"
)
