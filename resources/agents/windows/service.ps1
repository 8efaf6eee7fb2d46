# Installing, starting, stopping and removing.

function Start-Agent {
    if (Test-Role "$Folder/pid") { return }
    if ([IO.File]::Exists("$Folder/service")) {
        # The start is ignored while the scheduler has yet to notice that the last one has ended.
        $null = Enable-ScheduledTask $TaskName
        return Wait-Until { Start-ScheduledTask $TaskName; Start-Sleep 1; Test-Role "$Folder/pid" } 'The scheduled task did not start.'
    }
    if ($OnWindows) {
        # A process that WinRM has started ends with its shell, and so do that one's children.
        $line = "`"$PowerShell`" $(Get-FileArguments "$Folder\agent.ps1") serve"
        $null = Invoke-CimMethod -ClassName Win32_Process -MethodName Create -Arguments @{ CommandLine = $line }
    } else {
        Start-Detached serve
    }
    Wait-Until { Test-Role "$Folder/pid" } 'The agent did not start.'
}

function Stop-Agent {
    # Or it would be back within a minute.
    if ([IO.File]::Exists("$Folder/service")) { $null = Disable-ScheduledTask $TaskName -ErrorAction Ignore }
    if (-not (Test-Role "$Folder/pid")) { return }
    Stop-Process -Id (Read-Text "$Folder/pid") -Force
    Wait-Until { -not (Test-Role "$Folder/pid") } 'The agent did not stop.'
}

# Without a password, an administrator may register a task only for their own account or for SYSTEM.
function Register-Task([string]$Installer) {
    $isUser = -not $Address -or $User -eq $Installer -or $User -replace '^\.\\' -eq $Installer.Split('\')[-1]
    $principal = if ($isUser) { New-ScheduledTaskPrincipal -UserId $Installer -LogonType S4U -RunLevel Highest }
    else { New-ScheduledTaskPrincipal -UserId SYSTEM -LogonType ServiceAccount -RunLevel Highest }
    $minute = [TimeSpan]::FromMinutes(1)
    # RestartCount covers only a failure to start. The second trigger brings back an agent that has ended.
    $triggers = (New-ScheduledTaskTrigger -AtStartup), (New-ScheduledTaskTrigger -Once -At ([DateTime]::Now) `
            -RepetitionInterval $minute -RepetitionDuration ([TimeSpan]::FromDays(9999)))
    # Scripts would inherit the default priority of 7, which is below normal.
    $settings = New-ScheduledTaskSettingsSet -Priority 4 -RestartCount 255 -RestartInterval $minute `
        -ExecutionTimeLimit ([TimeSpan]::Zero) -MultipleInstances IgnoreNew -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries
    $action = New-ScheduledTaskAction -Execute $PowerShell -Argument "$(Get-FileArguments "$Folder\agent.ps1") serve"
    $null = Register-ScheduledTask -TaskName $TaskName -Force -Principal $principal -Trigger $triggers -Action $action -Settings $settings
    $reason = if ($User -and -not $isUser) { "(runs as SYSTEM: a task for $User needs that user to run the installer)" }
    [IO.File]::WriteAllText("$Folder/service", "$reason")
    if ($reason) { Write-Note $reason }
}

function Install-Agent {
    Stop-Agent
    [IO.File]::Delete("$Folder/dials")
    if ($Address -and -not $Credential) {
        $random = New-Object byte[] 32
        [Security.Cryptography.RandomNumberGenerator]::Create().GetBytes($random)
        [IO.File]::WriteAllText("$Folder/credential", [BitConverter]::ToString($random).Replace('-', '').ToLower())
    }
    if ($OnWindows -and $Service -ne 'detach') {
        $me = [Security.Principal.WindowsIdentity]::GetCurrent()
        if ((New-Object Security.Principal.WindowsPrincipal $me).IsInRole([Security.Principal.WindowsBuiltInRole]::Administrator)) {
            Register-Task $me.Name
        } else {
            Write-Note "$($me.Name) is no administrator, so there is no scheduled task to start the agent after a reboot."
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
