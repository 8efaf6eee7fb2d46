#include "core/hosts/protocol/dialect.h"
#include "core/hosts/protocol/windows_user_data.h"
#include "core/system/transport/winrm.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace cyano::agents {

namespace {

/// Without it, Windows PowerShell reads a script in the system's code page.
constexpr char byteOrderMark[] = "\xEF\xBB\xBF";

/// In a reply, only data may stand between single quotes, since the agent takes that out before it compiles
/// the rest. See Invoke-Reply.
QByteArray base64(const QByteArray &bytes)
{
    return '\'' + bytes.toBase64() + '\'';
}

/// An expression in plain ASCII. Quoting would not do, since PowerShell takes typographic quotes for its own.
QByteArray text(const QString &value)
{
    return "([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String(" + base64(value.toUtf8()) + ")))";
}

/// Sets `$folder` to the agent's.
QByteArray locateOnWindows(const Placement &placement)
{
    // User data runs as one administrator, and a login as another.
    const char *usual = "$(if ($env:OS -eq 'Windows_NT' -and ([Security.Principal.WindowsPrincipal]"
                        "[Security.Principal.WindowsIdentity]::GetCurrent()).IsInRole(544)) "
                        "{ Join-Path $env:ProgramFiles Cyanotype } else { Join-Path $HOME .cyanotype })";
    const QByteArray base = placement.baseFolder.isEmpty() ? QByteArray(usual) : text(placement.baseFolder);
    return "$ErrorActionPreference = 'Stop'\n$ProgressPreference = 'SilentlyContinue'\n"
           "$folder = Join-Path "
           + base + " '" + placement.name.toLatin1() + "'\n";
}

QByteArray writeFile(const QByteArray &name, const QByteArray &content)
{
    return "[IO.File]::WriteAllBytes(\"$folder/" + name + "\", [Convert]::FromBase64String(" + base64(content)
           + "))\n";
}

constexpr char passStatusOn[] =
    "\nif (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }\n";

/// Holds for this process alone.
constexpr char allowScripts[] = "$env:PSExecutionPolicyPreference = 'Bypass'\n";

QString downloadOnWindows(const QString &action, const DialBack &dial)
{
    const QUrl url("https://" + dial.address);
    return QStringLiteral(R"ps($ErrorActionPreference='Stop'
for($i=0;;$i++){try{$c=New-Object Net.Sockets.TcpClient '%1',%2;break}catch{if($i -ge 60){throw};Start-Sleep 5}}
$s=New-Object Net.Security.SslStream $c.GetStream(),$false,{$true}
$s.AuthenticateAsClient('cyanotype',$null,'Tls12',$false)
if([Convert]::ToBase64String([Security.Cryptography.SHA256]::Create().ComputeHash($s.RemoteCertificate.GetRawCertData())) -cne '%3'){throw 'The listener has another certificate.'}
$s.Write([Text.Encoding]::ASCII.GetBytes("GET /v1/%4/%5 HTTP/1.1`r`nConnection: close`r`n`r`n"))
$h,$b=(New-Object IO.StreamReader $s).ReadToEnd() -split "`r`n`r`n",2
if($h -notmatch '^\S+ 200'){throw $b}
& ([scriptblock]::Create($b))
)ps")
        .arg(url.host(), QString::number(url.port()), dial.certificatePin, action, dial.token);
}

/// Tries again if the connection broke before there was a reply.
QString persistentDownload(const QString &action, const DialBack &dial)
{
    return "for($n=1;;$n++){$h=$null;try{\n" + downloadOnWindows(action, dial)
           + "break}catch{if($n -ge 60 -or $h -or ($null -eq $h -and $_.Exception.InnerException -isnot "
             "[IO.IOException])){throw};Start-Sleep ([Math]::Min($n,5))}}\n";
}

QString installTaskName(const DialBack &dial)
{
    const QByteArray digest = QCryptographicHash::hash(dial.token.toUtf8(), QCryptographicHash::Sha256);
    return "'Cyanotype install " + QString::fromLatin1(digest.toHex().left(8)) + u'\'';
}

QString cancelInstallTask(const DialBack &dial)
{
    return "try{Unregister-ScheduledTask -TaskName " + installTaskName(dial)
           + " -Confirm:$false -ErrorAction Stop}catch{}\n";
}

/// A script with its values in a file of their own, where Script Block Logging does not see them.
class ScriptWithData
{
public:
    /// An expression for the value.
    QByteArray value(const QString &text)
    {
        data += text.toUtf8().toBase64() + '\n';
        return "$CyanoData[" + QByteArray::number(m_count++) + ']';
    }

    QByteArray code =
        QByteArray(byteOrderMark)
        + R"ps($CyanoData = @(foreach ($line in [IO.File]::ReadAllLines("$PSScriptRoot/run.data")) {
    [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line))
})
[IO.File]::Delete("$PSScriptRoot/run.data")
)ps";
    QByteArray data;

private:
    int m_count = 0;
};

/// What `command_prefix` leaves to be put before the script.
QByteArray prefixOnWindows(QString prefix)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    // The agent is Windows PowerShell already.
    static const QRegularExpression own(R"(\Apowershell(\.exe)?(\s|\z))", anyCase);
    // As a command, the script's path would be split at the space in Program Files.
    static const QRegularExpression asCommand(R"(\A(pwsh\b.*\s)-c(ommand)?\s*\z)", anyCase);
    return own.match(prefix).hasMatch() ? QByteArray() : prefix.replace(asCommand, "\\1-File").toUtf8();
}

class WindowsDialect : public Dialect
{
public:
    QByteArray agentScript() const override
    {
        QByteArray script;
        for (const char *part : {"common", "job", "dial", "resident", "service", "relay", "main"})
            script += builtIn(QByteArray("windows/").append(part).append(".ps1").constData());
        return script;
    }

    QByteArray installer(const Placement &placement, const DialBack &dial) const override
    {
        QByteArray script = "& {\n" + locateOnWindows(placement) + allowScripts + R"ps(
foreach ($part in 'bin', 'jobs', 'orders', 'work') { $null = [IO.Directory]::CreateDirectory("$folder/$part") }
if ([Environment]::OSVersion.Platform -eq 'Win32NT') {
    $me = [Security.Principal.WindowsIdentity]::GetCurrent().User.Value
    $null = icacls $folder /inheritance:r /grant:r "*${me}:(OI)(CI)F" '*S-1-5-18:(OI)(CI)F' '*S-1-5-32-544:(OI)(CI)F'
}
)ps";
        script += writeFile("agent.ps1", agentScript()) + writeFile("bin/ctx.ps1", builtIn("ctx.ps1"))
                  + writeFile("bin/ctx.cmd", builtIn("ctx.cmd"));
        script += writeFile("settings.ps1",
                            "$Name = " + text(placement.name) + "\n$Service = " + text(placement.service)
                                + "\n$User = " + text(placement.user) + "\n$Address = " + text(dial.address)
                                + "\n$Pin = " + text(dial.certificatePin) + '\n');
        if (!dial.token.isEmpty())
            script += writeFile("token", dial.token.toLatin1());
        return script + "& \"$folder/agent.ps1\" install\n}\n";
    }

    QByteArray bootReport(const Placement &placement) const override
    {
        return locateOnWindows(placement) + allowScripts + "& \"$folder/agent.ps1\" booted\n";
    }

    QString command(const QString &action, const DialBack &dial) const override
    {
        return transport::powerShellCommand(downloadOnWindows(action, dial));
    }

    QString bootCommand(const QString &action, const DialBack &dial) const override
    {
        return transport::powerShellCommand(persistentDownload(action, dial));
    }

    QByteArray userData(const DialBack &dial) const override
    {
        return "#ps1_sysnative\n"
               + QString(cancelInstallTask(dial) + persistentDownload("install", dial)).toUtf8();
    }

    QString relayCommand(const Placement &placement) const override
    {
        return transport::powerShellCommand(
            QString::fromLatin1(locateOnWindows(placement) + allowScripts + R"ps(
function Send-Ready { [Console]::Out.Write("`ncyano ok 0`n"); [Console]::Out.Flush() }
$Questions = New-Object IO.StreamReader ([Console]::OpenStandardInput())
try {
    Send-Ready
    if ([int]$Questions.ReadLine()) {
        & ([scriptblock]::Create([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($Questions.ReadLine()))))
        Send-Ready
    }
    if (-not [IO.File]::Exists("$folder/agent.ps1")) { exit 44 }
    & "$folder/agent.ps1" relay
} catch { [Console]::Error.WriteLine("$_"); exit 1 }
)ps"));
    }

    QByteArray encodeBody(const QByteArray &bytes) const override { return bytes.toBase64() + '\n'; }
    QByteArray decodeBody(const QByteArray &bytes) const override { return QByteArray::fromBase64(bytes); }

    std::pair<QString, QByteArray> script(const QString &name, const QByteArray &content) const override
    {
        const QString suffix = QFileInfo(name).suffix().toLower();
        if (suffix == u"bat" || suffix == u"cmd")
            return {name, QByteArray(content).replace("\r\n", "\n").replace("\n", "\r\n")};
        if (!suffix.isEmpty() && suffix != u"ps1")
            return {name, content};
        const bool hasMark = content.startsWith("\xFF\xFE") || content.startsWith("\xFE\xFF")
                             || content.startsWith(byteOrderMark);
        return {suffix.isEmpty() ? QString(name + ".ps1") : name,
                hasMark ? content : QByteArray(byteOrderMark + content)};
    }

    QByteArray put(const QString &path, const QByteArray &bytes) const override
    {
        return "Write-File " + text(path) + ' ' + base64(bytes) + '\n';
    }

    QByteArray fetch(const QString &path, const QByteArray &key, qint64 pieces, qint64 size) const override
    {
        return "Receive-File " + text(path) + " '" + key + "' " + QByteArray::number(pieces) + ' '
               + QByteArray::number(size) + '\n';
    }

    QByteArray allowRunning(const QString &) const override { return {}; }

    QByteArray makeFolder(const QString &path) const override
    {
        return "$null = [IO.Directory]::CreateDirectory(" + text(path) + ")\n";
    }

    QByteArray setMode(const QString &, int) const override { return {}; }

    QByteArray answer(const QString &call, char status) const override
    {
        return "Send-Answer " + text(call) + ' ' + status + '\n';
    }

    QByteArray attempt(const QByteArrayList &steps, const QByteArray &then,
                       const QByteArray &otherwise) const override
    {
        return "try {\n" + steps.join() + then + "} catch {\n" + otherwise + "}\n";
    }

    QByteArray begin(const ScriptStart &start) const override
    {
        ScriptWithData script;
        QByteArray &run = script.code;
        run += "[Console]::OutputEncoding = $OutputEncoding = New-Object Text.UTF8Encoding $false\n"
               "$ProgressPreference = 'SilentlyContinue'\n";
        run +=
            "try { Set-Location -LiteralPath " + script.value(start.workingFolder)
            + " -ErrorAction Stop } catch { throw }\n[Environment]::CurrentDirectory = $PWD.ProviderPath\n";
        for (const auto &[name, value] : start.variables) {
            run += "[Environment]::SetEnvironmentVariable(" + script.value(name);
            run += ", " + script.value(value) + ")\n";
        }
        run += "$env:CYANO_JOB = " + script.value(start.jobFolder) + "\n$env:CTX_SOCKET_URL = $null\n";
        run += "$env:PATH = (Join-Path " + script.value(start.agentFolder)
               + " bin) + [IO.Path]::PathSeparator + $env:PATH\n";

        if (start.isPython) {
            run += R"ps($env:PYTHONIOENCODING = 'utf-8'
$python = if ($env:CYANO_PYTHON) { $env:CYANO_PYTHON } else { 'python' }
if (-not (Get-Command $python -ErrorAction Ignore)) {
    [Console]::Out.Write("`0$(Split-Path -Leaf $env:CYANO_JOB) cannot python`n")
    exit 127
}
)ps";
            run += "& $python -B -u " + script.value(start.file) + " run";
        } else {
            run += "& " + prefixOnWindows(start.prefix) + ' ' + script.value(start.file) + ' '
                   + start.arguments.toUtf8();
            for (const auto &[argument, isData] : start.separateArguments)
                run += ' ' + (isData ? script.value(argument) : argument.toUtf8());
        }
        run += QByteArray(start.keepsOutput ? "" : " >$null 6>$null") + passStatusOn;
        return put(start.jobFolder + "/run.data", script.data) + put(start.jobFolder + "/run.ps1", run)
               + (start.keepsErrors ? "Start-Script\n" : "Start-Script -HideErrors\n");
    }

    QByteArray reboot(const QString &command) const override
    {
        const QByteArray code = command.isEmpty() ? QByteArray("shutdown.exe /r /t 5") : command.toUtf8();
        return "Write-File \"$Job/reboot.ps1\" " + base64(byteOrderMark + code + passStatusOn)
               + "\nStart-Reboot\n";
    }

    QByteArray finish() const override { return "Complete-Job\n"; }
};

} // namespace

QByteArray windowsInstallAfterReboot(const DialBack &dial)
{
    // cloudbase-init may run all the user data again at that boot, and then that installs the agent.
    const QString install =
        "while(Get-Service cloudbase-init -ErrorAction Ignore|?{$_.Status -ne 'Stopped'}){Start-Sleep 5}\n"
        "if(-not(Get-ScheduledTask -TaskName "
        + installTaskName(dial) + " -ErrorAction Ignore)){exit}\ntry{\n" + persistentDownload("install", dial)
        + "}finally{" + cancelInstallTask(dial) + "}\n";
    return QStringLiteral(R"ps(#ps1_sysnative
$t=New-ScheduledTaskTrigger -AtStartup
$t.Delay='PT1M'
$null=Register-ScheduledTask -TaskName %1 -Force -User SYSTEM -RunLevel Highest -Trigger $t -Action (New-ScheduledTaskAction -Execute powershell.exe -Argument '%2')
)ps")
        .arg(installTaskName(dial), transport::powerShellCommand(install).section(u' ', 1))
        .toUtf8();
}

const Dialect &windowsDialect()
{
    static const WindowsDialect dialect;
    return dialect;
}

} // namespace cyano::agents
