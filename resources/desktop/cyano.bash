# shellcheck shell=bash
_cyano() {
    mapfile -t COMPREPLY < <(cyano complete-word -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _cyano cyano

complete -o default -W '--compare --export --help --import-map --offline --version' cyanotype
