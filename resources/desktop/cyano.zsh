#compdef cyano
local -a found
found=(${(f)"$(cyano complete-word -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#found)); then compadd -a found; else _files; fi
