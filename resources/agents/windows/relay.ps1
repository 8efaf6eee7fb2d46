# The far end of a WinRM command. Bodies are in base64, which no code page can harm.

function Send-Response([string]$Status, [byte[]]$Body = @()) {
    $text = [Convert]::ToBase64String($Body)
    [Console]::Out.Write("cyano $Status $($text.Length)`n$text")
    [Console]::Out.Flush()
}

function Send-Order([string]$Order, [string]$Id) {
    Start-Agent
    # Windows cannot delete a file that is open, so the resident is shown only one that is closed.
    [IO.File]::WriteAllText("$Folder/order.$PID", '')
    try { [IO.File]::Move("$Folder/order.$PID", "$Folder/orders/$Order.$Id") }
    catch [IO.IOException] { [IO.File]::Delete("$Folder/order.$PID") <# The same order is waiting. #> }
}

function Send-Request([string]$Path, [int]$After) {
    for ($naps = 0; (Read-Text "$Path/relay") -eq $PID; $naps++) {
        foreach ($file in [IO.Directory]::GetFiles($Path, 'request.*')) {
            $null, $turn, $kind, $unfinished = [IO.Path]::GetFileName($file).Split('.')
            if ($unfinished -or $turn -eq $After -or [IO.File]::Exists("$Path/reply.$turn")) { continue }
            return Send-Response "${turn}:$kind" ([IO.File]::ReadAllBytes($file))
        }
        [Threading.Thread]::Sleep([Math]::Min(10 + $naps, 200))
    }
    exit
}

# $Questions is the input, as the command that calls this script has opened it. WinRM does not close it when its
# client dies, so this also ends with the agent.
function Read-Question {
    $reading = $Questions.ReadLineAsync()
    while (-not $reading.Wait(1000)) { if (-not [IO.File]::Exists("$Folder/settings.ps1")) { exit } }
    $reading.Result
}

# False if it has answered that the disk cannot be written. A folder that is gone ends the relay instead.
function Invoke-Writing([scriptblock]$Step) {
    try { & $Step; $true }
    catch [IO.DirectoryNotFoundException] { throw }
    catch [IO.IOException] { Send-Response '0:broken' (Get-Complaint $_); $false }
}

function Invoke-Relay {
    while ($line = Read-Question) {
        $order, $id, $turn, $null, $ending = $line.Split(' ')
        $path = "$Folder/jobs/$id"
        if ($order -eq 'attach') {
            if (-not (Invoke-Writing { Send-Order run $id })) { continue }
            Wait-Until { Test-Role "$path/pid" } 'The job did not start.'
            if (Invoke-Writing { [IO.File]::WriteAllText("$path/relay", $PID) }) { Send-Request $path -1 }
        } elseif ($order -eq 'turn') {
            $reply = [Convert]::FromBase64String((Read-Question))
            if (-not (Invoke-Writing { Publish "$path/reply.$turn" $reply })) { continue }
            if ($ending -ne 'last') { Send-Request $path $turn; continue }
            Wait-Until { -not (Test-Role "$path/pid") } 'The job did not end.'
            Send-Response ok
        } elseif ($order -eq 'log') {
            Send-Response ok (Read-Log)
        } else {
            $status = 'ok'
            switch ($order) {
                ping { if (-not (Test-Role "$Folder/pid")) { $status = 'no' } }
                start { Start-Agent }
                quit { Stop-Agent }
                restart { Stop-Agent; Start-Agent }
                remove { Remove-Agent }
                default { Send-Order $order $id }
            }
            Send-Response $status $Utf8.GetBytes((Get-Description))
        }
    }
}
