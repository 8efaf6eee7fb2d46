function __cyano_words
    set -l begun (commandline -ct)
    cyano complete-word -- (commandline -opc)[2..] "$begun" 2>/dev/null
end
complete -c cyano -f -n 'count (__cyano_words) >/dev/null' -a '(__cyano_words)'
