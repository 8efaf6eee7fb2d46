# The resident process, and the orders that it carries out.

function Remove-Job([string]$Path) {
    if (Test-Role "$Path/pid") { [IO.File]::WriteAllText("$Path/discarded", '') }
    else { Remove-Item -LiteralPath $Path -Recurse -Force -ErrorAction Ignore }
}

function Invoke-Order([string]$Order, [string]$Id) {
    $path = "$Folder/jobs/$Id"
    if ($Order -eq 'run' -and -not [IO.Directory]::Exists($path)) {
        # What an earlier execution left running ends, as it would on the machine that ran it.
        foreach ($other in [IO.Directory]::GetDirectories("$Folder/jobs")) {
            if ([IO.Path]::GetFileName($other).Split('-')[0] -ne $Id.Split('-')[0]) { Remove-Job $other }
        }
        $null = [IO.Directory]::CreateDirectory($path)
    }
    if (-not $Id -or -not [IO.Directory]::Exists($path)) { return }
    if ($Order -eq 'stop') {
        [IO.File]::WriteAllText("$path/stopping", '')
    } elseif (-not (Test-Role "$path/pid") -and [IO.File]::GetLastWriteTimeUtc("$path/starting").AddMinutes(1) -lt [DateTime]::UtcNow) {
        [IO.File]::WriteAllText("$path/starting", '')
        Start-Detached "job $Id"
    }
}

function Watch-Orders {
    $watcher = New-Object IO.FileSystemWatcher "$Folder/orders"
    while ([IO.File]::Exists("$Folder/agent.ps1")) {
        foreach ($file in [IO.Directory]::GetFiles("$Folder/orders")) {
            # A virus scanner may hold it for a moment, and then it waits for the next round.
            try { [IO.File]::Delete($file) } catch [IO.IOException] { continue }
            $order, $id = [IO.Path]::GetFileName($file).Split('.')
            try { Invoke-Order $order $id } catch [IO.IOException] { Write-Note "$order ${id}: $_" }
        }
        $null = $watcher.WaitForChanged('Created', 1000)
    }
}

function Invoke-Resident {
    if (-not ($lock = Enter-Role "$Folder/pid")) { return }
    [Environment]::CurrentDirectory = [IO.Path]::GetPathRoot($Folder)
    Write-Note "Started as $([Environment]::UserName), version $Version."
    $ending = if ($Address) { Receive-Orders } else { Watch-Orders }
    $lock.Close()
    if ($ending -like 'done/*') {
        Remove-Agent
        $null = Invoke-Listener POST $ending
    } elseif ($ending) {
        Disconnect-Listener
        & "$Folder/agent.ps1" serve
    }
}
