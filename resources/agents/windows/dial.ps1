# Dialling back: enrolling with the listener and taking its orders.

# What tells this machine from a copy of its disk.
function Get-Marks {
    $ErrorActionPreference = 'SilentlyContinue'
    $marks = @("boot=$(Get-Boot)")
    if ($OnWindows) {
        $marks += "board=$((Get-CimInstance Win32_ComputerSystemProduct).UUID)"
        $marks += "system=$((Get-ItemProperty HKLM:\SOFTWARE\Microsoft\Cryptography).MachineGuid)"
        $marks += @(Get-NetAdapter -Physical | ForEach-Object { "nic=$($_.PermanentAddress)" })
    } else {
        $marks += "system=$(Read-Text /etc/machine-id)"
    }
    ($marks + "name=$([Environment]::MachineName)") -replace '[^A-Za-z0-9=:._-]' -notlike '*=' -join ' '
}

# The one that follows the address in use, or else the first.
function Get-NextAddress {
    $all = @((Read-Text "$Folder/dials").Split(',') -ne '')
    if (-not $all) { return $Address }
    $all[([Array]::IndexOf($all, $Dialled) + 1) % $all.Count]
}

# An address and the marks. Jobs take the resident's, and so follow it to a new address.
function Get-Route {
    if ($Verb -eq 'job') { return (Read-Text "$Folder/route").Split("`n") }
    if (-not $Dialled) { $script:Dialled = Get-NextAddress }
    # The marks in the file may be those of the machine that this one was copied from.
    $route = "$Dialled`n$(Get-Marks)"
    if ($route -cne (Read-Text "$Folder/route")) { Publish "$Folder/route" $Utf8.GetBytes($route) }
    $route.Split("`n")
}

function Disconnect-Listener {
    if ($Tls) { $Tls.Close() }
    $script:Tls = $null
}

# .NET's own HTTP client checks certificates on another thread, where PowerShell cannot run.
function Connect-Listener([string]$Address) {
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
        if (-not $Tls) {
            $dials, $script:Marks = Get-Route
            $script:Tls = Connect-Listener $dials
        }
        $Tls.ReadTimeout = $Seconds * 1000
        $Tls.Write($Utf8.GetBytes("$Method /v1/$Path HTTP/1.1`r`nHost: $Address`r`nCyano-Agent: $(Get-Description)`r`n" +
                "Cyano-Machine: $Marks`r`nAuthorization: Bearer $Credential`r`nContent-Length: $($Body.Length)`r`n`r`n"))
        if ($Body.Length) { $Tls.Write($Body) }
        $reader = New-Object IO.BinaryReader $Tls
        $head = ''
        while (-not $head.EndsWith("`r`n`r`n")) { $head += [char]$reader.ReadByte() }
        $length = [int][regex]::Match($head, 'Content-Length: (\d+)').Groups[1].Value
        $bytes = $reader.ReadBytes($length)
        if ($bytes.Length -ne $length) { throw 'The reply was cut short.' }
        @{ Status = [int]$head.Split(' ')[1]; Body = $bytes }
    } catch {
        Disconnect-Listener
        Write-Note "$_"
        if ($Verb -ne 'job') { $script:Dialled = Get-NextAddress }
        @{ Status = 0 }
    }
}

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

function Save-Addresses([string]$Addresses) {
    if ($Addresses -cne (Read-Text "$Folder/dials")) { Publish "$Folder/dials" $Utf8.GetBytes($Addresses) }
}

# It answers through a new address, so it leaves the old one only for one that it can reach.
function Move-Agent([string]$Number, [string]$Addresses) {
    $before = $Dialled
    foreach ($candidate in $Addresses.Split(',')) {
        Disconnect-Listener
        $script:Dialled = $candidate
        if ((Invoke-Listener POST "done/$Number" -Seconds 5).Status -ne 200) { continue }
        Save-Addresses $Addresses
        return Write-Note "Moved to $Addresses."
    }
    Disconnect-Listener
    $script:Dialled = $before
}

# Returns the order that ends it or, for a removal, how to answer once that is done.
function Receive-Orders {
    while ([IO.File]::Exists("$Folder/agent.ps1")) {
        Send-Booted
        $reply = if (Register-Host) { Invoke-Listener GET orders/1 -Seconds 15 }
        if ($reply.Status -eq 403) { Write-Note "The listener refuses this machine. 'cyano agents list' says why." }
        if ($reply.Status -ne 200) { Start-Sleep $(if ($reply.Status -eq 403) { 10 } else { 2 }); continue }
        Write-Note "Connected to $Dialled."
        foreach ($line in $Utf8.GetString($reply.Body).Split("`n") -ne '') {
            $number, $order, $id = $line.Split(' ')
            try {
                if ($order -eq 'dials') { Save-Addresses $id; continue }
                if ($order -eq 'move') { Move-Agent $number $id; break }
            } catch [IO.IOException] { Write-Note "$_"; continue }
            if ($order -eq 'log') { $null = Invoke-Listener POST "done/$number" (Read-Log); continue }
            if ($order -eq 'update') {
                if (($fresh = Invoke-Listener GET agent).Status -ne 200) { continue }
                Publish "$Folder/agent.ps1" $fresh.Body
            }
            if ($order -eq 'remove') { return "done/$number" }
            if ($number -ne '0' -and (Invoke-Listener POST "done/$number").Status -ne 200) { continue }
            if ($order -in 'update', 'restart') { return $order }
            try { Invoke-Order $order $id } catch [IO.IOException] { Write-Note "$order ${id}: $_" }
        }
    }
}
