# What scripts call as `ctx` on a Windows host. It leaves its words for the job's loop in agent.ps1, and waits.

function Stop-Call([string]$Reason) {
    [Console]::Error.WriteLine("ctx: $Reason")
    exit 1
}

$job = $env:CYANO_JOB
$over = 'The operation that started this script is over.'
if (-not [IO.Directory]::Exists($job)) { Stop-Call $over }
$call = [Guid]::NewGuid().ToString('N')
[IO.File]::WriteAllText("$job/call.$call", ((@($call, $args.Count) + $args) -join "`0") + "`0")
# It is closed before the job sees it, since the job will delete it.
[IO.File]::WriteAllText("$job/new.$call", '')
[IO.File]::Move("$job/new.$call", "$job/ready.$call")
while (-not [IO.File]::Exists("$job/status.$call")) {
    if (-not [IO.Directory]::Exists($job)) { Stop-Call $over }
    [Threading.Thread]::Sleep(10)
}
$text = [IO.File]::ReadAllText("$job/answer.$call")
if ([IO.File]::ReadAllText("$job/status.$call") -ne 'o') { Stop-Call $text }
$text
