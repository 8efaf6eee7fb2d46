switch ($Verb) {
    job { Invoke-Job }
    serve { Invoke-Resident }
    relay { Invoke-Relay }
    install {
        try { Install-Agent } catch {
            if ($token = Read-Text "$Folder/token") { $null = Invoke-Listener POST "failed/$token" $Utf8.GetBytes("$_") }
            throw
        }
    }
    start { Start-Agent }
    stop { Stop-Agent }
    remove { Remove-Agent }
    booted { [IO.File]::WriteAllText("$Folder/booted", ''); Send-Booted }
    redirect {
        if ($Subject -notmatch '^[][A-Za-z0-9.:,-]+$') { throw 'Usage: agent.ps1 redirect HOST:PORT' }
        Save-Addresses $Subject
    }
    default { throw 'Usage: agent.ps1 start | stop | remove | redirect HOST:PORT' }
}
