# One job: its script, and the loop that reports on it.

function Invoke-Turn([string]$Kind, [byte[]]$Body) {
    if ($Address) {
        for ($pause = 0; ($reply = Invoke-Listener POST "jobs/$Subject/$Turn/$Kind" $Body).Status -ne 200; $pause = 2) {
            if ($reply.Status -in 401, 403, 410, 413 -or -not [IO.Directory]::Exists($Job)) { throw 'Nobody wants the job.' }
            Start-Sleep $pause
        }
        $bytes = $reply.Body
    } else {
        Publish "$Job/request.$Turn.$Kind" $Body
        for ($naps = 0; -not [IO.File]::Exists("$Job/reply.$Turn"); $naps++) {
            if (-not [IO.Directory]::Exists($Job) -or [IO.File]::Exists("$Job/discarded")) { throw 'Nobody wants the job.' }
            [Threading.Thread]::Sleep([Math]::Min(10 + $naps, 500))
        }
        $bytes = [IO.File]::ReadAllBytes("$Job/reply.$Turn")
        [IO.File]::Delete("$Job/request.$Turn.$Kind")
        [IO.File]::Delete("$Job/reply.$Turn")
    }
    $script:Turn++
    , $bytes
}

# The functions from here to Complete-Job are what a reply is written in.

function Write-File([string]$Path, [string]$Base64) {
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($Path))
    [IO.File]::WriteAllBytes($Path, [Convert]::FromBase64String($Base64))
}

function Receive-File([string]$Path, [string]$Key, [int]$Pieces, [long]$Size) {
    Write-File $Path ''
    $file = [IO.File]::OpenWrite($Path)
    try {
        for ($piece = 0; $piece -lt $Pieces; $piece++) {
            $bytes = Invoke-Turn piece $Utf8.GetBytes("$Key $piece")
            $file.Write($bytes, 0, $bytes.Length)
        }
        if ($file.Length -ne $Size) { throw 'The file was cut short.' }
    } finally { $file.Close() }
}

function Send-Answer([string]$Call, [string]$Status) {
    [IO.File]::Delete("$Job/call.$Call")
    [IO.File]::Delete("$Job/ready.$Call")
    Publish "$Job/status.$Call" $Utf8.GetBytes($Status)
}

function Start-File([string]$Path, [bool]$HidesErrors) {
    $start = [Diagnostics.ProcessStartInfo]::new($PowerShell, (Get-FileArguments $Path))
    $start.UseShellExecute = $false
    $start.CreateNoWindow = $start.RedirectStandardInput = $true
    $start.RedirectStandardOutput = $start.RedirectStandardError = $true
    $script:Process = [Diagnostics.Process]::Start($start)
    $Process.StandardInput.Close()
    $streams = $Process.StandardOutput.BaseStream, $Process.StandardError.BaseStream
    foreach ($index in 0, 1) {
        $buffer = New-Object byte[] 65536
        $script:Pipes += @{
            Stream = $streams[$index]; Buffer = $buffer; IsHidden = $HidesErrors -and $index -eq 1
            Reading = $streams[$index].ReadAsync($buffer, 0, $buffer.Length)
        }
    }
}

# Errors are hidden here, since with 2>$null Windows PowerShell takes a program's every line there for a failure.
function Start-Script([switch]$HideErrors) {
    if ([IO.File]::Exists("$Job/begun")) { return }
    [IO.File]::WriteAllText("$Job/begun", '')
    Start-File "$Job/run.ps1" $HideErrors
}

function Start-Reboot {
    [IO.File]::WriteAllText("$Job/boot", (Get-Boot))
    $script:Rebooting = $true
    Start-File "$Job/reboot.ps1" $false
}

function Complete-Job { $script:Finished = $true }

# Script Block Logging records all that is compiled. So whatever stands between single quotes, which is all of a
# reply's data, is taken out first.
function Invoke-Reply([byte[]]$Reply) {
    $Data = $Utf8.GetString($Reply).Split("'")
    $code = New-Object Text.StringBuilder
    for ($index = 0; $index -lt $Data.Length; $index++) {
        $null = $code.Append($(if ($index % 2) { "`$Data[$index]" } else { $Data[$index] }))
    }
    & ([scriptblock]::Create($code.ToString()))
}

function Stop-Script {
    if (-not $Process -or $Process.HasExited) { return }
    if ($OnWindows) { Start-Process taskkill "/T /F /PID $($Process.Id)" -WindowStyle Hidden -Wait } else { $Process.Kill($true) }
}

# What the script has written, until it pauses for that long. Three reads empty a pipe, and a daemon may never pause.
function Read-Output([IO.Stream]$Into, [int]$Milliseconds) {
    foreach ($pipe in $Pipes) {
        for ($reads = 0; $reads -lt 3 -and $pipe.Reading -and $pipe.Reading.Wait($Milliseconds); $reads++) {
            $count = $pipe.Reading.Result
            if (-not $pipe.IsHidden) { $Into.Write($pipe.Buffer, 0, $count) }
            $pipe.Reading = if ($count) { $pipe.Stream.ReadAsync($pipe.Buffer, 0, $pipe.Buffer.Length) }
        }
    }
}

function Write-Text([IO.Stream]$Into, [string]$Text) {
    $bytes = $Utf8.GetBytes($Text)
    $Into.Write($bytes, 0, $bytes.Length)
}

function Get-Report {
    $output = New-Object IO.MemoryStream
    for ($naps = 0; $output.Length -eq 0; $naps++) {
        if ([IO.File]::Exists("$Job/discarded")) { throw 'Nobody wants the job.' }
        if ([IO.File]::Exists("$Job/stopping")) { Stop-Script }
        $exited = $Process.WaitForExit([Math]::Min($naps, 100))
        $calls = @([IO.Directory]::GetFiles($Job, 'ready.*') | ForEach-Object { $_.Split('.')[-1] })
        Read-Output $output $(if ($exited) { 200 } else { 5 * [Math]::Sign($calls.Count) })
        foreach ($call in $calls) { Write-Text $output "`0$Subject call $call`n" }
        if (-not $exited) { continue }
        $status = $Process.ExitCode
        if (-not $Rebooting) {
            Write-Text $output "`0$Subject exit $status`n"
        } elseif ($status -gt 0 -and $status -le 0xFFFF) {
            Write-Text $output "`0$Subject unbooted $status`n"
        } else {
            # The command has succeeded, or the shutdown has killed it.
            [Threading.Thread]::Sleep(200)
        }
    }
    $report = New-Object IO.MemoryStream
    Write-Text $report "$Folder`0$($calls.Count)`0"
    foreach ($call in $calls) { Write-Text $report (Read-Text "$Job/call.$call") }
    $output.WriteTo($report)
    , $report.ToArray()
}

# The body of the request `broken`.
function Get-Complaint($Failure) { , $Utf8.GetBytes("|$($Failure.Exception.GetBaseException().Message)|$Folder") }

function Invoke-Job {
    $script:Job = "$Folder/jobs/$Subject"
    $script:Turn = 0
    $script:Pipes = @()
    $boot = Read-Text "$Job/boot"
    if ($boot -and $boot -eq (Get-Boot)) { return [IO.File]::Delete("$Job/starting") }
    if (-not ($lock = Enter-Role "$Job/pid")) { return }
    try {
        Remove-Item -LiteralPath @([IO.Directory]::GetFiles($Job) -match '(request|reply)\.\d[^/\\]*$'; "$Job/starting") -ErrorAction Ignore
        $kind = if ($boot) { 'rebooted' } elseif ([IO.File]::Exists("$Job/begun")) { 'vanished' } else { 'hello' }
        $reply = Invoke-Turn $kind $Utf8.GetBytes($Folder)
        while ($true) {
            Invoke-Reply $reply
            if ($Finished) { break }
            $reply = Invoke-Turn output (Get-Report)
        }
    } catch [IO.IOException], [UnauthorizedAccessException] {
        $complaint = Get-Complaint $_
        Stop-Script
        # This makes room for the request.
        Remove-Item -LiteralPath "$Job/files" -Recurse -Force -ErrorAction Ignore
        try { $null = Invoke-Turn broken $complaint } catch { Write-Note "Job ${Subject}: $_" }
    } catch {
        Write-Note "Job ${Subject}: $_"
        Stop-Script
    } finally {
        $lock.Close()
        Remove-Item -LiteralPath $Job -Recurse -Force -ErrorAction Ignore
    }
    # A program that the script left may go on writing.
    while ($Pipes | Where-Object { $_.Reading }) { Read-Output (New-Object IO.MemoryStream) 20 }
}
