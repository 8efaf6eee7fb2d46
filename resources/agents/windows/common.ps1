# Cyanotype's agent for Windows PowerShell 5.1, joined from the files of this folder.
# docs/agent-protocol.md describes what it says and hears.
param([string]$Verb, [string]$Subject)

$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
$Version = 2
$Tls = $Dialled = $LastNote = $null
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

# Adds a line to the log that `cyano agents logs` shows.
function Write-Note([string]$Text) {
    if ($Text -ceq $LastNote) { return }
    $script:LastNote = $Text
    try {
        if ((New-Object IO.FileInfo "$Folder/log").Length -gt 1MB) { [IO.File]::Delete("$Folder/log") }
        [IO.File]::AppendAllText("$Folder/log", "$([DateTime]::UtcNow.ToString('s'))Z $Text`n")
    } catch { <# A full disk must not stop the agent. #> }
}

function Read-Log {
    $text = Read-Text "$Folder/log"
    , $Utf8.GetBytes($text.Substring([Math]::Max(0, $text.Length - 20000)))
}

# The file `service` holds why the task does not run as the user that was asked for, if so.
function Get-Description {
    $system = "$Version $([Environment]::OSVersion.VersionString) $env:PROCESSOR_ARCHITECTURE".Trim()
    $kind = if ([IO.File]::Exists("$Folder/service")) { 'task' } else { 'none' }
    "$system $(Read-Text "$Folder/service")".Trim() + "`t$kind`t$Folder"
}

function Get-Boot {
    if ($OnWindows) { "$((Get-CimInstance Win32_OperatingSystem).LastBootUpTime.ToUniversalTime().Ticks)" }
    else { (Read-Text /proc/sys/kernel/random/boot_id).Trim() }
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
