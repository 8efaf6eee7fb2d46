# Cyanotype's agent for Windows PowerShell 5.1. docs/agent-protocol.md describes what it says and hears.
param([string]$Verb, [string]$Subject)

$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
$Version = 1
$Tls = $null
$Folder = $PSScriptRoot
. "$Folder/settings.ps1"
$Utf8 = New-Object Text.UTF8Encoding $false
$OnWindows = [Environment]::OSVersion.Platform -eq 'Win32NT'
$PowerShell = [Diagnostics.Process]::GetCurrentProcess().MainModule.FileName
$TaskName = "Cyanotype agent $Name"
$Credential = if ([IO.File]::Exists("$Folder/credential")) { [IO.File]::ReadAllText("$Folder/credential") }

function Get-FileArguments([string]$File) {
    "-NoLogo -NoProfile -NonInteractive -InputFormat None -ExecutionPolicy Bypass -File `"$File`""
}

# Empty while the file is missing, or being replaced.
function Read-Text([string]$Path) {
    if (-not [IO.File]::Exists($Path)) { return '' }
    try { [IO.File]::ReadAllText($Path) } catch [IO.IOException] { '' }
}

# It appears whole or not at all.
function Publish([string]$Path, [byte[]]$Bytes) {
    [IO.File]::WriteAllBytes("$Path.$PID.new", $Bytes)
    [IO.File]::Delete($Path)
    [IO.File]::Move("$Path.$PID.new", $Path)
}

# The owner keeps the file locked, which the system undoes however that process ends.
function Enter-Role([string]$Path) {
    foreach ($try in 1..20) {
        try { $lock = [IO.File]::Open("$Path.lock", 'OpenOrCreate', 'ReadWrite', 'None') }
        catch [IO.IOException] { [Threading.Thread]::Sleep(10); continue }
        [IO.File]::WriteAllText($Path, $PID)
        return $lock
    }
}

function Test-Role([string]$Path) {
    if (-not (Read-Text $Path)) { return $false }
    try { [IO.File]::Open("$Path.lock", 'Open', 'ReadWrite', 'None').Close(); $false }
    catch [IO.IOException] { [IO.File]::Exists("$Path.lock") }
}

function Wait-Until([scriptblock]$Condition, [string]$Otherwise) {
    $deadline = [DateTime]::UtcNow.AddSeconds(90)
    while (-not (& $Condition)) {
        if ([DateTime]::UtcNow -gt $deadline) { throw $Otherwise }
        [Threading.Thread]::Sleep(25)
    }
}

function Start-Detached([string]$Words) {
    $arguments = "$(Get-FileArguments "$Folder/agent.ps1") $Words"
    if ($OnWindows) {
        Start-Process $PowerShell $arguments -WindowStyle Hidden
    } else {
        $detach = 'exec setsid -f $@ </dev/null >/dev/null 2>&1'.Replace('$@', '\"$@\"')
        [Diagnostics.Process]::Start('/bin/sh', "-c `"$detach`" sh `"$PowerShell`" $arguments").WaitForExit()
    }
}

# --- Dialling back ---

# .NET's own HTTP client checks certificates on another thread, where PowerShell cannot run.
function Connect-Listener {
    $uri = [Uri]"https://$Address"
    $peer = [Net.Dns]::GetHostAddresses($uri.DnsSafeHost) | Sort-Object AddressFamily | Select-Object -First 1
    $client = New-Object Net.Sockets.TcpClient $peer.AddressFamily
    $client.NoDelay = $true
    $client.ReceiveTimeout = $client.SendTimeout = 60000
    if (-not $client.ConnectAsync($peer, $uri.Port).Wait(10000)) { $client.Close(); throw "$Address does not answer." }
    $tls = New-Object Net.Security.SslStream $client.GetStream(), $false, { $true }
    $tls.AuthenticateAsClient('cyanotype', $null, 'Tls12', $false)
    $digest = [Security.Cryptography.SHA256]::Create().ComputeHash($tls.RemoteCertificate.GetRawCertData())
    if ([Convert]::ToBase64String($digest) -cne $Pin) { $tls.Close(); throw "$Address has another certificate." }
    $tls
}

# The status is 0 if the listener cannot be reached.
function Invoke-Listener([string]$Method, [string]$Path, [byte[]]$Body = @(), [int]$Seconds = 60) {
    try {
        if (-not $script:Tls) { $script:Tls = Connect-Listener }
        $Tls.ReadTimeout = $Seconds * 1000
        $Tls.Write($Utf8.GetBytes("$Method /v1/$Path HTTP/1.1`r`nHost: $Address`r`nCyano-Agent: $(Get-Description)`r`n" +
                "Authorization: Bearer $Credential`r`nContent-Length: $($Body.Length)`r`n`r`n"))
        if ($Body.Length) { $Tls.Write($Body) }
        $reader = New-Object IO.BinaryReader $Tls
        $head = ''
        while (-not $head.EndsWith("`r`n`r`n")) { $head += [char]$reader.ReadByte() }
        $length = [int][regex]::Match($head, 'Content-Length: (\d+)').Groups[1].Value
        $bytes = $reader.ReadBytes($length)
        if ($bytes.Length -ne $length) { throw 'The reply was cut short.' }
        @{ Status = [int]$head.Split(' ')[1]; Body = $bytes }
    } catch {
        if ($script:Tls) { $script:Tls.Close() }
        $script:Tls = $null
        Set-Content -LiteralPath "$Folder/log" "$_" -ErrorAction Ignore
        @{ Status = 0 }
    }
}

function Get-Description {
    "$Version $([Environment]::OSVersion.VersionString) $env:PROCESSOR_ARCHITECTURE".Trim()
}

# --- One job: its script, and the loop that reports on it ---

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

function Get-Text([string]$Base64) { $Utf8.GetString([Convert]::FromBase64String($Base64)) }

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

function Start-Script {
    if ([IO.File]::Exists("$Job/begun")) { return }
    [IO.File]::WriteAllText("$Job/begun", '')
    $start = New-Object Diagnostics.ProcessStartInfo $PowerShell, (Get-FileArguments "$Job/run.ps1")
    $start.UseShellExecute = $false
    $start.CreateNoWindow = $start.RedirectStandardInput = $true
    $start.RedirectStandardOutput = $start.RedirectStandardError = $true
    $script:Process = [Diagnostics.Process]::Start($start)
    $Process.StandardInput.Close()
    $script:Pipes = foreach ($stream in $Process.StandardOutput.BaseStream, $Process.StandardError.BaseStream) {
        $buffer = New-Object byte[] 65536
        @{ Stream = $stream; Buffer = $buffer; Reading = $stream.ReadAsync($buffer, 0, $buffer.Length) }
    }
}

function Complete-Job { $script:Finished = $true }

function Stop-Script {
    if (-not $Process -or $Process.HasExited) { return }
    if ($OnWindows) { Start-Process taskkill "/T /F /PID $($Process.Id)" -WindowStyle Hidden -Wait } else { $Process.Kill($true) }
}

# What the script has written, until it pauses for that long. Three reads empty a pipe, and a daemon may never pause.
function Read-Output([IO.Stream]$Into, [int]$Milliseconds) {
    foreach ($pipe in $Pipes) {
        for ($reads = 0; $reads -lt 3 -and $pipe.Reading -and $pipe.Reading.Wait($Milliseconds); $reads++) {
            $count = $pipe.Reading.Result
            $Into.Write($pipe.Buffer, 0, $count)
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
        if ($exited) { Write-Text $output "`0$Subject exit $($Process.ExitCode)`n" }
    }
    $report = New-Object IO.MemoryStream
    Write-Text $report "$Folder`0$($calls.Count)`0"
    foreach ($call in $calls) { Write-Text $report (Read-Text "$Job/call.$call") }
    $output.WriteTo($report)
    , $report.ToArray()
}

function Invoke-Job {
    $script:Job = "$Folder/jobs/$Subject"
    $script:Turn = 0
    if (-not ($lock = Enter-Role "$Job/pid")) { return }
    try {
        Remove-Item -LiteralPath @([IO.Directory]::GetFiles($Job) -match '(request|reply)\.\d[^/\\]*$'; "$Job/starting") -ErrorAction Ignore
        $kind = if ([IO.File]::Exists("$Job/begun")) { 'vanished' } else { 'hello' }
        $reply = Invoke-Turn $kind $Utf8.GetBytes($Folder)
        while ($true) {
            . ([scriptblock]::Create($Utf8.GetString($reply)))
            if ($Finished) { break }
            $reply = Invoke-Turn output (Get-Report)
        }
    } catch {
        Stop-Script
    } finally {
        $lock.Close()
        Remove-Item -LiteralPath $Job -Recurse -Force -ErrorAction Ignore
    }
    # A program that the script left may go on writing.
    while ($Pipes | Where-Object { $_.Reading }) { Read-Output (New-Object IO.MemoryStream) 20 }
}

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

# --- The resident process ---

function Register-Host {
    if (-not ($token = Read-Text "$Folder/token")) { return $true }
    $addresses = [Net.NetworkInformation.NetworkInterface]::GetAllNetworkInterfaces() |
        ForEach-Object { $_.GetIPProperties().UnicastAddresses.Address }
    $facts = "$($token.Trim())`n$([Environment]::MachineName)`n$addresses"
    $accepted = (Invoke-Listener POST enrol $Utf8.GetBytes($facts)).Status -eq 200
    if ($accepted) { [IO.File]::Delete("$Folder/token") }
    $accepted
}

function Send-Booted {
    if ([IO.File]::Exists("$Folder/booted") -and (Invoke-Listener POST booted).Status -eq 200) { [IO.File]::Delete("$Folder/booted") }
}

# Returns the order that ends it or, for a removal, how to answer once that is done.
function Receive-Orders {
    while ([IO.File]::Exists("$Folder/agent.ps1")) {
        Send-Booted
        $reply = if (Register-Host) { Invoke-Listener GET orders/1 -Seconds 15 }
        if ($reply.Status -ne 200) { Start-Sleep 2; continue }
        foreach ($line in $Utf8.GetString($reply.Body).Split("`n") -ne '') {
            $number, $order, $id = $line.Split(' ')
            if ($order -eq 'update') {
                if (($fresh = Invoke-Listener GET agent).Status -ne 200) { continue }
                Publish "$Folder/agent.ps1" $fresh.Body
            }
            if ($order -eq 'remove') { return "done/$number" }
            if ($number -ne '0' -and (Invoke-Listener POST "done/$number").Status -ne 200) { continue }
            if ($order -in 'update', 'restart') { return $order }
            try { Invoke-Order $order $id } catch [IO.IOException] { <# The job has just ended. #> }
        }
    }
}

function Watch-Orders {
    $watcher = New-Object IO.FileSystemWatcher "$Folder/orders"
    while ([IO.File]::Exists("$Folder/agent.ps1")) {
        foreach ($file in [IO.Directory]::GetFiles("$Folder/orders")) {
            [IO.File]::Delete($file)
            $order, $id = [IO.Path]::GetFileName($file).Split('.')
            try { Invoke-Order $order $id } catch [IO.IOException] { <# The job has just ended. #> }
        }
        $null = $watcher.WaitForChanged('Created', 1000)
    }
}

function Invoke-Resident {
    if (-not ($lock = Enter-Role "$Folder/pid")) { return }
    [Environment]::CurrentDirectory = [IO.Path]::GetPathRoot($Folder)
    $ending = if ($Address) { Receive-Orders } else { Watch-Orders }
    $lock.Close()
    if ($ending -like 'done/*') {
        Remove-Agent
        $null = Invoke-Listener POST $ending
    } elseif ($ending) {
        $Tls.Close()
        & "$Folder/agent.ps1" serve
    }
}

# --- Installing ---

function Start-Agent {
    if (Test-Role "$Folder/pid") { return }
    if ([IO.File]::Exists("$Folder/service")) {
        Start-ScheduledTask $TaskName
    } elseif ($OnWindows) {
        # A process that WinRM has started ends with its shell, and so do that one's children.
        $line = "`"$PowerShell`" $(Get-FileArguments "$Folder\agent.ps1") serve"
        $null = Invoke-CimMethod -ClassName Win32_Process -MethodName Create -Arguments @{ CommandLine = $line }
    } else {
        Start-Detached serve
    }
    Wait-Until { Test-Role "$Folder/pid" } 'The agent did not start.'
}

function Stop-Agent {
    if (-not (Test-Role "$Folder/pid")) { return }
    Stop-Process -Id (Read-Text "$Folder/pid") -Force
    Wait-Until { -not (Test-Role "$Folder/pid") } 'The agent did not stop.'
}

function Install-Agent {
    Stop-Agent
    if ($Address -and -not $Credential) {
        $random = New-Object byte[] 32
        [Security.Cryptography.RandomNumberGenerator]::Create().GetBytes($random)
        [IO.File]::WriteAllText("$Folder/credential", [BitConverter]::ToString($random).Replace('-', '').ToLower())
    }
    if ($OnWindows -and $Service -ne 'detach') {
        $me = [Security.Principal.WindowsIdentity]::GetCurrent()
        if ((New-Object Security.Principal.WindowsPrincipal $me).IsInRole([Security.Principal.WindowsBuiltInRole]::Administrator)) {
            $principal = if ($Address) { New-ScheduledTaskPrincipal -UserId SYSTEM -LogonType ServiceAccount -RunLevel Highest }
            else { New-ScheduledTaskPrincipal -UserId $me.Name -LogonType S4U -RunLevel Highest }
            $null = Register-ScheduledTask $TaskName -Force -Principal $principal -Trigger (New-ScheduledTaskTrigger -AtStartup) `
                -Action (New-ScheduledTaskAction $PowerShell "$(Get-FileArguments "$Folder\agent.ps1") serve") `
                -Settings (New-ScheduledTaskSettingsSet -ExecutionTimeLimit ([TimeSpan]::Zero) -MultipleInstances Parallel `
                    -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries)
            [IO.File]::WriteAllText("$Folder/service", '')
        }
    }
    Start-Agent
}

function Remove-Agent {
    foreach ($other in [IO.Directory]::GetDirectories("$Folder/jobs")) { Remove-Job $other }
    Stop-Agent
    if ([IO.File]::Exists("$Folder/service")) { Unregister-ScheduledTask $TaskName -Confirm:$false }
    Wait-Until { -not ([IO.Directory]::GetDirectories("$Folder/jobs") | Where-Object { Test-Role "$_/pid" }) } 'A job did not stop.'
    Remove-Item -LiteralPath $Folder -Recurse -Force -ErrorAction Ignore
    $parent = [IO.Path]::GetDirectoryName($Folder)
    if ($parent -like '*cyanotype' -and -not [IO.Directory]::GetFileSystemEntries($parent)) { [IO.Directory]::Delete($parent) }
}

# --- The far end of a WinRM command. Bodies are in base64, which no code page can harm. ---

function Send-Response([string]$Status, [byte[]]$Body = @()) {
    $text = [Convert]::ToBase64String($Body)
    [Console]::Out.Write("cyano $Status $($text.Length)`n$text")
    [Console]::Out.Flush()
}

function Send-Order([string]$Order, [string]$Id) {
    Start-Agent
    [IO.File]::WriteAllText("$Folder/orders/$Order.$Id", '')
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

function Invoke-Relay {
    while ($line = Read-Question) {
        $order, $id, $turn, $null, $ending = $line.Split(' ')
        $path = "$Folder/jobs/$id"
        if ($order -eq 'attach') {
            Send-Order run $id
            Wait-Until { Test-Role "$path/pid" } 'The job did not start.'
            [IO.File]::WriteAllText("$path/relay", $PID)
            Send-Request $path -1
        } elseif ($order -eq 'turn') {
            Publish "$path/reply.$turn" ([Convert]::FromBase64String((Read-Question)))
            if ($ending -ne 'last') { Send-Request $path $turn; continue }
            Wait-Until { -not (Test-Role "$path/pid") } 'The job did not end.'
            Send-Response ok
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

switch ($Verb) {
    job { Invoke-Job }
    serve { Invoke-Resident }
    relay { Invoke-Relay }
    install { Install-Agent }
    start { Start-Agent }
    stop { Stop-Agent }
    remove { Remove-Agent }
    booted { [IO.File]::WriteAllText("$Folder/booted", ''); Send-Booted }
    default { throw 'Usage: agent.ps1 start | stop | remove' }
}
