# Runs a script with stand-ins for the ScheduledTasks cmdlets, which print each task as JSON. Their parameters and
# defaults are those of Microsoft's reference, so a misspelt one is an error.
param([string]$Script)

$ErrorActionPreference = 'Stop'
$tasks = @{}

function New-ScheduledTaskPrincipal {
    [CmdletBinding()]
    param([string]$UserId, [ValidateSet('S4U', 'ServiceAccount')]$LogonType, [ValidateSet('Limited', 'Highest')]$RunLevel)
    "$UserId $LogonType"
}

function New-ScheduledTaskTrigger {
    [CmdletBinding()]
    param([switch]$AtStartup, [switch]$Once, [DateTime]$At, [TimeSpan]$RepetitionInterval, [TimeSpan]$RepetitionDuration)
    @{ When = if ($AtStartup) { 'at startup' } else { "every $RepetitionInterval" } }
}

function New-ScheduledTaskSettingsSet {
    [CmdletBinding()]
    param([ValidateRange(0, 10)][int]$Priority = 7, [ValidateRange(1, 255)][int]$RestartCount, [TimeSpan]$RestartInterval,
        [TimeSpan]$ExecutionTimeLimit = '3.00:00:00', [ValidateSet('Parallel', 'Queue', 'IgnoreNew')]$MultipleInstances,
        [switch]$AllowStartIfOnBatteries, [switch]$DontStopIfGoingOnBatteries)
    "priority $Priority, $RestartCount restarts, limit $ExecutionTimeLimit, $MultipleInstances"
}

function New-ScheduledTaskAction {
    [CmdletBinding()]
    param([string]$Execute, [string]$Argument)
    $Argument
}

function Register-ScheduledTask {
    [CmdletBinding()]
    param([string]$TaskName, [switch]$Force, $Principal, [string]$User, $RunLevel, $Trigger, $Action, $Settings)
    $tasks[$TaskName] = @{ as = "$Principal$User"; when = @($Trigger.When); settings = $Settings; arguments = $Action }
}

function Unregister-ScheduledTask {
    [CmdletBinding(SupportsShouldProcess)]
    param([string]$TaskName)
    if (-not $tasks[$TaskName]) { Write-Error 'No such task.' }
    $tasks.Remove($TaskName)
}

function Get-ScheduledTask {
    [CmdletBinding()]
    param([string]$TaskName)
    $tasks[$TaskName]
}

function Get-Service {
    [CmdletBinding()]
    param([string]$Name)
    @{ Status = 'Stopped' }
}

. $Script
ConvertTo-Json -Compress @($tasks.Values)
